package agon.standings;

import agon.rating.Anchor;
import agon.rating.Estimate;
import agon.rating.Gap;
import agon.rating.WinnersCurse;
import agon.result.Result;
import agon.result.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Ranks a ladder by the share of recent puzzles solved, and then by the cost of the solutions. Each player has had
 * puzzles of its own, some easier than others, so players share a rank until a difference is more than that luck.
 */
final class LadderSolved implements LadderRanking {
    private static final int UNSOLVED = -1;

    /**
     * One player's latest puzzles.
     *
     * @param trials how many independent ones they are worth, which is fewer where some were dealt again
     * @param saving the mean cost of a solution, negated so that more is better
     */
    private record Form(int player, Window window, double share, double trials, Estimate saving, int solved) {
        Estimate interval() {
            return Estimate.wilson(share, trials);
        }

        Gap shareOver(Form other) {
            Estimate lead = new Estimate(
                    share - other.share, interval().minus(other.interval()).error());
            return Gap.ofMean(lead, (int) Math.min(trials, other.trials), window.renewals(other.window));
        }

        Gap savingOver(Form other) {
            return Gap.ofMean(
                    saving.minus(other.saving), Math.min(solved, other.solved), window.renewals(other.window));
        }
    }

    /** By player, each match's key in the upper half of a long and its moves in the lower. */
    private final Map<Integer, Window> windows = new HashMap<>();

    /** By player, the bits of the cost of each of those matches. */
    private final Map<Integer, Window> costs = new HashMap<>();

    @Override
    public void add(Result result) {
        Result.Seat seat = result.seats().get(0);
        int moves = seat.score() > 0 ? (int) seat.effort().moves() : UNSOLVED;
        window(seat.player()).add(Repeats.key(result) << Integer.SIZE | Integer.toUnsignedLong(moves));
        costs(seat.player()).add(Double.doubleToLongBits(moves == UNSOLVED ? UNSOLVED : seat.costOrMoves()));
    }

    @Override
    public Ranked rank(List<Totals> totals, IntUnaryOperator stage, @Nullable Anchor anchor) {
        List<Form> forms = IntStream.range(0, totals.size())
                .boxed()
                .sorted(Order.playedFirst(totals))
                .map(this::form)
                .sorted(Comparator.comparingDouble(form -> -form.share()))
                .toList();
        List<Form> placed = forms.stream()
                .filter(form -> Rung.isPlaced(totals.get(form.player())))
                .toList();
        List<List<Form>> tiers = tiers(placed, Form::share, Form::shareOver).stream()
                .flatMap(tier -> tiers(tier, form -> form.saving().value(), Form::savingOver).stream())
                .toList();
        List<Form> order = tiers.stream().flatMap(List::stream).toList();
        List<Place> places = new ArrayList<>();
        for (List<Form> tier : tiers) {
            for (Form form : tier) {
                Form next = places.size() + 1 < order.size() ? order.get(places.size() + 1) : form;
                Gap gap = next.share() == form.share() ? null : form.shareOver(next);
                Estimate share = places.isEmpty()
                        ? WinnersCurse.allowFor(
                                form.interval(),
                                placed.stream().map(Form::interval).toList())
                        : form.interval();
                places.add(place(form, share, totals.get(form.player()), gap, !form.equals(tier.get(0))));
            }
        }
        forms.stream()
                .filter(form -> !Rung.isPlaced(totals.get(form.player())))
                .forEach(form -> places.add(place(form, form.interval(), totals.get(form.player()), null, false)));
        return new Ranked(places, null);
    }

    @Override
    public void transfer(Snapshot snapshot) {
        for (int player : snapshot.keys(windows)) {
            window(player).transfer(snapshot);
            costs(player).transfer(snapshot);
        }
    }

    /** Splits players, best first, wherever one is proved worse than another of the tier so far. */
    private static List<List<Form>> tiers(
            List<Form> forms, ToDoubleFunction<Form> merit, BiFunction<Form, Form, Gap> lead) {
        List<Form> sorted = forms.stream()
                .sorted(Comparator.comparingDouble(merit).reversed())
                .toList();
        List<List<Form>> tiers = new ArrayList<>();
        // The members are measured against the one with the most evidence, since the best is often just the luckiest.
        Form surest = null;
        for (Form form : sorted) {
            if (surest == null || lead.apply(surest, form).isSettled()) {
                tiers.add(new ArrayList<>());
                surest = form;
            }
            tiers.get(tiers.size() - 1).add(form);
            surest = form.trials() > 2 * surest.trials() ? form : surest;
        }
        tiers.forEach(tier -> tier.sort(
                Comparator.<Form>comparingDouble(form -> -form.share()).thenComparingInt(Form::player)));
        return tiers;
    }

    private Form form(int player) {
        Window window = window(player);
        double[] savings = costs(player).stream()
                .mapToDouble(Double::longBitsToDouble)
                .filter(cost -> cost != UNSOLVED)
                .map(cost -> -cost)
                .toArray();
        double repeats = Repeats.multiplicity(window.stream());
        int tried = Math.max(1, window.size());
        Estimate mean = Estimate.mean(savings);
        return new Form(
                player,
                window,
                savings.length / (double) tried,
                tried / repeats,
                mean.widened(Math.sqrt(repeats)),
                savings.length);
    }

    /** The count of puzzles solved is of all time, as that of matches is. */
    private static Place place(Form form, Estimate share, Totals totals, @Nullable Gap gap, boolean isTied) {
        int solved = (int) Math.round(totals.meanScore() * totals.played());
        double meanMoves = lengths(form.window()).average().orElse(0);
        double meanCost = form.solved() == 0 ? 0 : -form.saving().value();
        return new Place(
                form.player(),
                new Outcomes(solved, 0, totals.played() - solved),
                form.share(),
                Measure.Solved.of(solved, share, meanMoves, meanCost, totals),
                gap,
                new Rung(form.window().size(), isTied));
    }

    private static LongStream lengths(Window window) {
        return window.stream().map(packed -> (int) packed).filter(moves -> moves != UNSOLVED);
    }

    private Window costs(int player) {
        return costs.computeIfAbsent(player, first -> new Window());
    }

    private Window window(int player) {
        return windows.computeIfAbsent(player, first -> new Window());
    }
}
