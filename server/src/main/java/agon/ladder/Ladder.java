package agon.ladder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import agon.clock.Timekeeper;
import agon.competition.LadderFixtures;
import agon.lobby.Bot;
import agon.lobby.Lobby;
import agon.lobby.Matchmaker;
import agon.lobby.OnDemandArena;
import agon.lobby.OpenSeek;
import agon.lobby.Pairing;
import agon.match.Entrant;
import agon.run.Run;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletionStage;

/** The lobby's side of one open ladder. It pairs its submissions and the bots that seek it, and asks the ladder's run to play them. */
final class Ladder implements Pairing, Matchmaker {
    private static final long REVIEW_NANOS = MILLISECONDS.toNanos(500);

    final Tournament stored;
    private final LadderFixtures fixtures;
    private final OnDemandArena arena;
    private final Run run;
    private final Lobby lobby;
    private final LadderMembers members;
    private final LatestRatings ratings;
    private final PairingPool pool;
    private final SubmissionQueue submissions;
    private final List<Contender> agents = new ArrayList<>();
    private long nextReview = Timekeeper.system().now();

    Ladder(
            Tournament stored,
            LadderFixtures fixtures,
            OnDemandArena arena,
            Run run,
            Lobby lobby,
            LadderMembers members,
            LatestRatings ratings,
            SubmissionQueue submissions) {
        this.stored = stored;
        this.fixtures = fixtures;
        this.arena = arena;
        this.run = run;
        this.lobby = lobby;
        this.members = members;
        this.ratings = ratings;
        pool = new PairingPool(stored.definition().seats(), agents, new Random(), ratings::get, this::play);
        this.submissions = submissions;
        stored.definition().ownAgents().stream()
                .filter(number -> !fixtures.isWithdrawn(number))
                .forEach(number -> agents.add(
                        new Contender(number, stored.definition().entrants().get(number))));
    }

    /** Any thread may ask. */
    boolean isOpen() {
        return fixtures.expectsMore() && !run.done().isDone();
    }

    /** Takes a submission's new version, which has played so many matches here. */
    void add(Contender version, int played) {
        version.matches = played;
        submissions.add(version);
    }

    @Override
    public void join(OpenSeek seek) {
        members.join(seek);
    }

    @Override
    public boolean start(OpenSeek seek) {
        Contender bot = members.of(seek.bot());
        if (!isOpen()) {
            seek.drop();
        }
        return bot != null
                && !seek.isOver()
                && pool.add(bot, members.field(), Timekeeper.system().now());
    }

    /** A bot that the ladder's file enters needn't seek. */
    @Override
    public void arrived(Bot bot) {
        if (members.wasEntered(bot)) {
            bot.enter(this);
        }
    }

    @Override
    public void settle() {
        members.save();
        if (isOpen()) {
            pool.pair(members.field(), Timekeeper.system().now());
        }
    }

    @Override
    public void tick(long now) {
        settle();
        playSubmissions();
        if (now - nextReview >= 0) {
            nextReview = now + REVIEW_NANOS;
            members.review();
            agents.removeIf(agent -> fixtures.isWithdrawn(agent.number));
            submissions.removeIf(fixtures::isWithdrawn);
            ratings.refreshIfDue(run.played());
        }
    }

    private void playSubmissions() {
        while (isOpen()
                && submissions
                        .next()
                        .filter(version -> pool.play(version, submissions.rivalsOf(version)))
                        .isPresent()) {}
    }

    /** The first contender gets the seat that is due to it, and the others follow it round the table. */
    private void play(List<Contender> contenders) {
        List<Contender> seats = new ArrayList<>(contenders);
        Collections.rotate(seats, contenders.get(0).nextSeat % seats.size());
        Map<Integer, Bot> bots = new HashMap<>();
        for (int seat = 0; seat < seats.size(); seat++) {
            OpenSeek seek = seats.get(seat).seek;
            seats.get(seat).nextSeat = seat + 1;
            if (seek != null) {
                seek.grant(seat);
                bots.put(seat, seek.bot());
            }
        }
        List<Integer> players =
                seats.stream().map(contender -> contender.number).toList();
        List<Entrant> entrants =
                seats.stream().map(contender -> contender.entrant).toList();
        long startedAt = Timekeeper.system().now();
        CompletionStage<Void> match = arena.request(run, bots, () -> fixtures.add(players, entrants));
        if (bots.isEmpty()) {
            submissions.began();
            match.whenCompleteAsync(
                    (nothing, failure) -> {
                        submissions.ended(Timekeeper.system().now() - startedAt);
                        playSubmissions();
                    },
                    lobby);
        }
        match.thenRun(() -> {
            long nanos = Timekeeper.system().now() - startedAt;
            seats.forEach(contender -> contender.playedFor(nanos));
        });
        seats.forEach(Contender::plays);
        bots.values().stream().filter(Bot::hasVacancy).forEach(lobby::wake);
    }
}
