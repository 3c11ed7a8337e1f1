package agon.schedule;

import agon.definition.Definition;
import agon.definition.Opening;
import agon.game.Game;
import agon.game.Moves;
import agon.match.Setup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's openings, in the order in which they are dealt: from a file, random moves, or a game's own puzzles. Deals
 * are numbered from 1. It belongs to one thread at a time.
 */
public final class Openings {
    /** Beyond this many, random openings are used again, which bounds the memory that they take. */
    private static final int MOST = 200_000;

    /** More than the rounds that a {@link PlayingOrder} mixes. */
    private static final int MOST_PUZZLES = 1000;

    private static final Opening START = new Opening(null, List.of());

    private final Definition definition;
    private final Game game;
    private final List<Opening> listed;
    private final Map<Integer, Optional<String>> puzzles = new HashMap<>();
    private @Nullable RandomOpenings more;

    public Openings(Definition definition, Game game) {
        this.definition = definition;
        this.game = game;
        listed = new ArrayList<>(definition.openings());
        if (areRandom()) {
            more = new RandomOpenings(game, definition.openingPlies(), Seeds.OPENINGS.of(definition, 0));
        }
    }

    /** Equal for deals that begin alike. Where there are no openings, chance or a puzzle may set each deal apart. */
    public int number(int deal) {
        drawUpTo(deal);
        if (!listed.isEmpty()) {
            return (deal - 1) % listed.size();
        }
        return game.traits().chance() || puzzle(deal).isPresent() ? deal - 1 : 0;
    }

    public Opening get(int deal) {
        int number = number(deal);
        return listed.isEmpty() ? new Opening(puzzle(deal).orElse(null), List.of()) : listed.get(number);
    }

    boolean areRandom() {
        return definition.openings().isEmpty() && definition.openingPlies() > 0;
    }

    /** An opening for one match alone, or none where the openings are given. It takes no memory, however many there are. */
    Optional<Opening> drawFor(long match) {
        long seed = Seeds.MATCH_OPENING.of(definition, match);
        if (areRandom()) {
            return new RandomOpenings(game, definition.openingPlies(), seed).next();
        }
        return listed.isEmpty()
                ? game.drawPosition(new SplittableRandom(seed)).map(position -> new Opening(position, List.of()))
                : Optional.empty();
    }

    /**
     * The last of so many deals that has each opening, by {@link Setup#startKey}. It leaves out openings that are drawn in
     * secret and dealt only once, since no earlier match can have begun from those.
     */
    public Map<Long, Integer> lastDeals(int deals) {
        drawUpTo(deals);
        Map<Long, Integer> last = new HashMap<>();
        boolean isEachNew = listed.isEmpty() ? number(2) > 0 : areRandom() && listed.size() >= deals;
        List<Opening> cycle = isEachNew ? List.of() : listed.isEmpty() ? List.of(START) : listed;
        for (int number = 0; number < Math.min(cycle.size(), deals); number++) {
            Opening opening = cycle.get(number);
            long key = Setup.startKey(game, Moves.reach(game, opening.position(), opening.moves()));
            last.merge(key, deals - (deals - 1 - number) % cycle.size(), Math::max);
        }
        return last;
    }

    private void drawUpTo(int deal) {
        while (more != null && listed.size() < deal) {
            Optional<Opening> next = more.next().filter(this::isShortEnough);
            next.ifPresent(listed::add);
            if (next.isEmpty() || listed.size() == MOST) {
                more = null;
            }
        }
    }

    /** Once each round has an opening, no more are made that would take up over half of a match. */
    private boolean isShortEnough(Opening opening) {
        return listed.size() < definition.rounds()
                || !definition.needsServer()
                || opening.moves().size()
                        <= Math.max(definition.openingPlies(), game.traits().typicalMoves());
    }

    /** Making a puzzle can be slow, and many fixtures have the same one, so the recent ones are kept. */
    private Optional<String> puzzle(int deal) {
        if (puzzles.size() > MOST_PUZZLES) {
            puzzles.clear();
        }
        return puzzles.computeIfAbsent(
                deal, first -> game.drawPosition(new SplittableRandom(Seeds.PUZZLES.of(definition, deal))));
    }
}
