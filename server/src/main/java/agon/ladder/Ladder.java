package agon.ladder;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import agon.clock.Timekeeper;
import agon.game.Game;
import agon.game.Scoring;
import agon.lobby.Bot;
import agon.lobby.LiveMatch;
import agon.lobby.Matchmaker;
import agon.lobby.Pairing;
import agon.lobby.Wish;
import agon.rating.Estimate;
import agon.report.Report;
import agon.report.Standing;
import agon.standings.Measure;
import agon.store.Claim;
import agon.store.Tournament;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One open ladder. It takes the wishes of bots, keeps up with their ratings, and closes when its time comes. */
final class Ladder implements Pairing, Matchmaker {
    private static final Logger LOG = LoggerFactory.getLogger(Ladder.class);
    private static final long REVIEW_NANOS = MILLISECONDS.toNanos(500);
    private static final long LONGEST_REST_NANOS = SECONDS.toNanos(30);

    /** After a refit, the next waits this many times as long, so that a huge ladder spends little on them. */
    private static final int REST_FACTOR = 50;

    final Tournament stored;

    private final Grounds grounds;
    private final Claim claim;
    private final Members members;
    private final Bouts bouts;
    private final Pool pool;
    private final Calibration calibration;
    private final List<Contender> agents = new ArrayList<>();
    private long nextReview = Timekeeper.system().now();
    private long begunAtRefit;
    private volatile long nextRefit = nextReview;
    private volatile boolean isClosed;

    Ladder(Grounds grounds, Claim claim, Tournament stored, Game game, Members members) {
        this.grounds = grounds;
        this.claim = claim;
        this.stored = stored;
        this.members = members;
        bouts = new Bouts(grounds, stored, game);
        pool = new Pool(game.seats(), agents, new Random(), bouts::play);
        calibration = new Calibration(stored.definition());
        calibration.agents.stream()
                .filter(number -> !members.isWithdrawn(number))
                .forEach(number -> agents.add(
                        new Contender(number, stored.definition().entrants().get(number))));
        calibration.resume(grounds.store(), stored);
    }

    /** Any thread may ask. */
    boolean isOpen() {
        Instant until = stored.definition().until();
        return !isClosed && (until == null || Instant.now().isBefore(until));
    }

    /** Starts the next match among its own agents, if any is left. */
    Optional<LiveMatch> calibrate(Executor share) {
        return calibration
                .next(agent -> !members.isWithdrawn(agent))
                .filter(fixture -> isOpen())
                .map(fixture -> bouts.play(fixture, share));
    }

    /** Lets go of it, for another server to take up. */
    void release() {
        isClosed = true;
        claim.close();
    }

    @Override
    public void join(Wish wish) {
        members.join(wish);
    }

    @Override
    public boolean start(Wish wish) {
        Contender bot = members.of(wish.bot());
        if (!isOpen()) {
            wish.drop();
        }
        return bot != null
                && !wish.isOver()
                && pool.add(bot, members.field(), Timekeeper.system().now());
    }

    /** A bot that the ladder's file enters needn't seek. */
    @Override
    public void arrived(Bot bot) {
        if (members.wasEntered(bot)) {
            bot.wish(this, null);
        }
    }

    @Override
    public void settle() {
        members.enterNewcomers().forEach(grounds.lobby()::wake);
        if (isOpen()) {
            pool.pair(members.field(), Timekeeper.system().now());
        }
    }

    @Override
    public void tick(long now) {
        settle();
        if (now - nextReview >= 0) {
            nextReview = now + REVIEW_NANOS;
            members.review();
            agents.removeIf(agent -> members.isWithdrawn(agent.number));
            refitIfDue(now);
            finishIfDue();
        }
    }

    private void refitIfDue(long now) {
        if (now - nextRefit < 0
                || bouts.begun() == begunAtRefit
                || stored.definition().scoring() != Scoring.SHARES) {
            return;
        }
        begunAtRefit = bouts.begun();
        nextRefit = now + LONGEST_REST_NANOS;
        var unused = CompletableFuture.runAsync(
                () -> {
                    grounds.reports().apply(stored.id()).map(Ladder::ratings).ifPresent(pool::believe);
                    long end = Timekeeper.system().now();
                    nextRefit = end + Math.min(REST_FACTOR * (end - now), LONGEST_REST_NANOS);
                },
                grounds.chores());
    }

    /** The matches in progress when it closes still count. */
    private void finishIfDue() {
        if (!isOpen()
                && !isClosed
                && grounds.lobby().floor().all().stream().noneMatch(match -> match.tournament() == stored.id())) {
            grounds.store().tournaments().finish(stored.id(), 0, 0);
            grounds.lobby().remove(this);
            release();
            LOG.info("Ladder {} closed", stored.id());
        }
    }

    private static Map<String, Estimate> ratings(Report report) {
        Map<String, Estimate> ratings = new HashMap<>();
        for (Standing standing : report.standings()) {
            if (standing.measure() instanceof Measure.Elo elo) {
                ratings.put(standing.name(), new Estimate(elo.elo(), elo.eloHigh() - elo.elo()));
            }
        }
        return ratings;
    }
}
