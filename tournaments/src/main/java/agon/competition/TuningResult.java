package agon.competition;

import agon.rating.Estimate;
import agon.spec.Numbers;
import agon.standings.Measure;
import agon.standings.Standing;
import agon.text.Figures;
import agon.text.Table;
import agon.tuning.Course;
import agon.tuning.Tuning;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a tuning found. Its lead comes from the confirmation alone, since the search's own matches flatter the winner.
 *
 * @param spec to use: the tuned one, or the starting one if that did no worse
 * @param improved whether the whole 95% interval of the lead is above 0
 * @param lead of the tuned weights over the starting ones, in Elo or points; null before the confirmation
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TuningResult(
        String spec,
        boolean improved,
        String verdict,
        @Nullable Double lead,
        @Nullable Double leadLow,
        @Nullable Double leadHigh,
        String method,
        String template,
        String budget,
        List<Course.Free> weights,
        List<Course.Stop> path)
        implements Section {

    static TuningResult of(
            Course course, List<Standing> standings, boolean isFinished, UnaryOperator<String> shownSpec) {
        int place = standings.stream().map(Standing::name).toList().indexOf(Tuning.TUNED);
        Standing tuned = standings.get(place);
        boolean hasMoved = course.weights().stream().anyMatch(weight -> weight.value() != weight.start());
        boolean isMeasured = hasMoved && tuned.played() > 0;
        Estimate measured = isMeasured ? lead(tuned, standings) : new Estimate(0, 0);
        double lead = measured.value();
        double error = measured.error();
        // A game of few points needs decimals, and a lead that would be shown as 0 is no lead.
        int decimals = tuned.measure() instanceof Measure.Elo ? 0 : Figures.decimalsOfPoints(tuned.meanScore());
        boolean isAhead = isMeasured && Math.round(lead * Math.pow(10, decimals)) > 0;
        boolean improved = isFinished && isAhead && lead > error;
        String figure = Figures.signed(lead, decimals) + (tuned.measure() instanceof Measure.Elo ? " Elo" : " points")
                + " (95% interval " + Figures.signed(lead - error, decimals) + " to "
                + Figures.signed(lead + error, decimals) + ") in "
                + Figures.whole(tuned.played()) + " matches that were set aside";
        String verdict;
        if (!isFinished) {
            verdict = "The tuning is not finished, so its weights are not confirmed.";
        } else if (improved) {
            verdict = "The tuned weights are better than the starting ones: " + figure + ".";
        } else if (isAhead) {
            verdict = "Nothing clearly better was found: " + figure + ". A larger budget may settle it.";
        } else {
            verdict =
                    "Nothing better was found, so the starting weights stand" + (isMeasured ? ": " + figure : "") + ".";
        }
        Standing chosen = isAhead || !isFinished ? tuned : standings.get(place == 0 ? 1 : 0);
        return new TuningResult(
                Objects.requireNonNull(chosen.spec()),
                improved,
                verdict,
                isMeasured ? lead : null,
                isMeasured ? lead - error : null,
                isMeasured ? lead + error : null,
                course.method(),
                shownSpec.apply(course.template()),
                course.budget(),
                course.weights(),
                course.path());
    }

    /** Over all the copies of the start together, of which there is one for each other seat. */
    private static Estimate lead(Standing tuned, List<Standing> standings) {
        if (tuned.measure() instanceof Measure.Elo rating) {
            // Ratings average 0, so the copies share the opposite of the tuned one's.
            double factor = standings.size() / (standings.size() - 1.0);
            return new Estimate(factor * rating.elo(), factor * (rating.eloHigh() - rating.elo()));
        }
        Standing start = standings.get(tuned.rank() == 1 ? 1 : 0);
        // With an adversary the two only meet each other, and the leaderboard leaves their lead unstated.
        double error = Objects.requireNonNullElse(
                tuned.rank() <= 2 ? standings.get(0).leadError() : null, Math.hypot(spread(tuned), spread(start)));
        return new Estimate(tuned.meanScore() - start.meanScore(), error);
    }

    private static double spread(Standing line) {
        return line.measure() instanceof Measure.Points points ? points.meanScoreHigh() - line.meanScore() : 0;
    }

    /** The spec is what a tuning is run for, so it also stands at the top of the JSON. */
    @Override
    public Map<String, Object> fields() {
        return new TreeMap<>(Map.of("spec", spec, "tuning", this));
    }

    /** It ends with the spec, ready to paste. */
    @Override
    public void layOut(Layout page) {
        if (lead != null) {
            page.leaderboard();
        }
        page.forfeits();
        page.table(table());
        page.lines(List.of(verdict, spec));
    }

    private Table table() {
        Table table = new Table("Weight", "Low", "High", "Start", "Tuned");
        weights.forEach(weight -> table.row(
                weight.label(),
                Numbers.plain(weight.low()),
                Numbers.plain(weight.high()),
                Numbers.plain(weight.start()),
                Numbers.plain(weight.value())));
        return table;
    }
}
