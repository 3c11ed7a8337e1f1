package agon.tuning;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.game.Game;
import agon.match.Entrant;
import agon.optimizer.Optimizer;
import agon.optimizer.Point;
import agon.result.Result;
import agon.schedule.Fixture;
import agon.schedule.Schedule;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.spec.Spec;
import agon.store.Store;
import agon.store.Tournament;
import agon.store.Wave;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Collectors;

/**
 * The schedule of a tuning: waves of meetings between candidates, then waves between the winner and the start. A wave
 * waits for the one before. Its size may depend on the clock, so it is stored first, and read back on resuming.
 */
public final class Tuner implements Schedule {
    private final long id;
    private final Definition definition;
    private final Tunings tunings;
    private final Tuning tuning;
    private final Template template;
    private final Rounds rounds;
    private final Pace pace;
    private final Search search;
    private final int meetingSize;
    private final Deque<Wave> stored;

    // The current wave.
    private final List<List<Fixture>> meetings = new ArrayList<>();
    private final Map<Integer, List<Entrant>> players = new HashMap<>();
    private final Map<Integer, Result> results = new HashMap<>();
    private int handedOut;

    private int fixtures;
    private int confirmed;
    private List<Double> best;

    public Tuner(Store store, Tournament tournament, Catalog catalog) {
        id = tournament.id();
        definition = tournament.definition();
        tunings = new Tunings(store);
        tuning = tunings.find(id).orElseThrow(() -> new BadInput("tuning " + id + " never began: run it again"));
        template = tuning.template();
        stored = new ArrayDeque<>(tunings.waves(id));
        meetingSize = Meeting.matches(definition.seats());
        best = template.values(template.start());
        Game game = catalog.game(definition.game());
        rounds = new Rounds(definition, game, tuning.allowance().matches());
        int cores = definition.concurrency().orElse(Runtime.getRuntime().availableProcessors());
        pace = new Pace(tuning.allowance(), meetingSize, rounds.confirmations(), cores);
        Optimizer optimizer = tuning.method()
                .start(
                        template.start(),
                        new SplittableRandom(definition.seed()),
                        () -> new Positions(store.matches(), tuning, game, catalog));
        search = new Search(optimizer, rounds, definition);
    }

    @Override
    public List<Fixture> next() {
        if (results.size() == meetings.size() * meetingSize) {
            endWave();
            beginWave();
        }
        return handedOut < meetings.size() ? meetings.get(handedOut++) : List.of();
    }

    @Override
    public List<Entrant> seats(Fixture fixture, List<Entrant> entrants) {
        List<Entrant> sides = Objects.requireNonNull(players.get(fixture.number()));
        return fixture.players().stream()
                .map(player -> sides.get(player % meetingSize))
                .toList();
    }

    @Override
    public void played(Fixture fixture, Result result) {
        results.put(fixture.number(), result);
    }

    @Override
    public int mostRounds() {
        return Integer.MAX_VALUE;
    }

    @Override
    public long planned() {
        return tuning.allowance().time() == null ? most() : -1;
    }

    @Override
    public long most() {
        return tuning.allowance().matches();
    }

    @Override
    public String remark() {
        String of = tuning.allowance().time() == null ? "" : "of " + tuning.allowance() + " ";
        return of + (confirmed > 0 ? "confirming" : name(best));
    }

    private void endWave() {
        if (confirmed == 0 && !meetings.isEmpty()) {
            search.played(
                    meetings.stream()
                            .map(meeting -> meeting.stream()
                                    .map(fixture -> results.get(fixture.number()))
                                    .toList())
                            .toList(),
                    pace.progress());
        }
        meetings.clear();
        players.clear();
        results.clear();
        handedOut = 0;
    }

    private void beginWave() {
        Wave wave = stored.isEmpty() ? decide() : stored.remove();
        best = wave.weights();
        if (wave.meetings() == 0) {
            // The empty wave is kept as the next one, so that the tuning stays over.
            stored.add(wave);
            return;
        }
        pace.begin(wave);
        if (wave.confirms()) {
            List<Entrant> entrants = new ArrayList<>(definition.entrants());
            entrants.set(0, entrant(Tuning.TUNED, template.tidy(best)));
            for (int i = 0; i < wave.meetings(); i++) {
                add(rounds.confirming(confirmed++), 0, entrants);
            }
        } else {
            // Candidates are numbered after the entrants, which keeps their matches off the leaderboard.
            search.wanted()
                    .subList(0, wave.meetings())
                    .forEach(pairing -> add(pairing.round(), meetingSize, candidates(pairing.duel())));
        }
    }

    /** The next wave, which is stored. The last one has no meetings. */
    private Wave decide() {
        int size =
                confirmed > 0 ? 0 : Math.min(pace.forSearch(), search.wanted().size());
        boolean confirms = size == 0;
        if (confirms && confirmed == 0) {
            search.endStep(1);
        }
        List<Double> weights = confirmed > 0 ? best : template.values(search.best());
        if (confirms) {
            // Unchanged weights need no confirming, but a few matches will show if forfeits were the cause.
            boolean isUnchanged = weights.equals(template.values(template.start()));
            size = isUnchanged ? Pace.FEWEST_CONFIRMING - confirmed : pace.forConfirmation(confirmed);
        }
        Wave wave = new Wave(fixtures, size, confirms, pace.elapsedNanos(), weights);
        tunings.add(id, wave, template.tidy(weights));
        return wave;
    }

    private void add(int round, int challenger, List<Entrant> sides) {
        List<Fixture> meeting = Meeting.fixtures(fixtures, round, challenger, definition.seats());
        meeting.forEach(fixture -> players.put(fixture.number(), sides));
        meetings.add(meeting);
        fixtures += meetingSize;
    }

    private List<Entrant> candidates(Optimizer.Duel duel) {
        List<Entrant> sides = new ArrayList<>(List.of(candidate(duel.challenger())));
        sides.addAll(Collections.nCopies(meetingSize - 1, candidate(duel.holder())));
        return sides;
    }

    private Entrant candidate(Point point) {
        return entrant(name(template.values(point)), template.fill(point));
    }

    private Entrant entrant(String name, Spec spec) {
        Entrant model = definition.entrants().get(0);
        return new Entrant(name, spec, model.origin(), model.time());
    }

    private static String name(List<Double> weights) {
        return weights.stream().map(Numbers::plain).collect(Collectors.joining(" ", "{", "}"));
    }
}
