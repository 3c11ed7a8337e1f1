package agon.schedule;

import agon.definition.Definition;
import agon.definition.Opening;
import agon.game.Game;
import agon.game.Hashes;
import agon.match.Entrant;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Turns fixtures into set-ups. Every random choice derives from the tournament's seed and the fixture, so neither
 * concurrency nor an interruption changes it. It belongs to one thread at a time.
 */
public final class Setups {
    /** Beyond this many, random openings are used again, which bounds the memory of a ladder that runs for ever. */
    private static final int MOST_OPENINGS = 200_000;

    // Each use of the seed has its own stream.
    private static final long OPENINGS = 1;
    private static final long POSITIONS = 2;
    private static final long ROUND_CHANCE = 3;
    private static final long AGENTS = 4;
    private static final long MATCH_CHANCE = 5;

    private final Game game;
    private final long seed;
    private final List<Opening> openings;
    private @Nullable RandomOpenings more;
    private int puzzleRound;
    private Optional<String> puzzle = Optional.empty();

    public Setups(Definition definition, Game game) {
        this.game = game;
        seed = definition.seed();
        openings = new ArrayList<>(definition.openings());
        if (openings.isEmpty() && definition.openingPlies() > 0) {
            more = new RandomOpenings(game, definition.openingPlies(), derive(OPENINGS, 0));
        }
    }

    public Setup of(long match, Fixture fixture, List<Entrant> seats) {
        Opening opening = opening(fixture.round());
        return new Setup(
                match,
                game,
                opening.position(),
                opening.moves().stream().map(game::move).toList(),
                derive(AGENTS, fixture.number()),
                chanceSeed(fixture, seats),
                seats);
    }

    /** Equal for rounds that begin alike. Where there are no openings, chance or a puzzle may set each round apart. */
    public int openingNumber(int round) {
        drawUpTo(round);
        if (!openings.isEmpty()) {
            return (round - 1) % openings.size();
        }
        return game.traits().chance() || puzzle(round).isPresent() ? round - 1 : 0;
    }

    public Opening opening(int round) {
        int number = openingNumber(round);
        return openings.isEmpty() ? new Opening(puzzle(round).orElse(null), List.of()) : openings.get(number);
    }

    /**
     * Each match has its own chance, since a player could otherwise remember what is coming. Bundled agents that play alone
     * meet a round's chance once and can't tell each other, so they share it, which compares them more closely. A remote
     * bot has time and company enough to work out a seed, so it gets none.
     */
    private OptionalLong chanceSeed(Fixture fixture, List<Entrant> seats) {
        if (seats.stream().anyMatch(seat -> seat.kind() == Entrant.Kind.REMOTE)) {
            return OptionalLong.empty();
        }
        boolean isShared = seats.size() == 1 && seats.get(0).kind() == Entrant.Kind.AGENT;
        return OptionalLong.of(
                isShared ? derive(ROUND_CHANCE, fixture.round()) : derive(MATCH_CHANCE, fixture.number()));
    }

    private void drawUpTo(int round) {
        while (more != null && openings.size() < round) {
            Optional<Opening> next = more.next();
            next.ifPresent(openings::add);
            if (next.isEmpty() || openings.size() == MOST_OPENINGS) {
                more = null;
            }
        }
    }

    /** Making a puzzle can be slow, and a round's fixtures come together, so the last one is kept. */
    private Optional<String> puzzle(int round) {
        if (round != puzzleRound) {
            puzzleRound = round;
            puzzle = game.drawPosition(new SplittableRandom(derive(POSITIONS, round)));
        }
        return puzzle;
    }

    private long derive(long use, long index) {
        return Hashes.combine(Hashes.combine(seed, use), index);
    }
}
