package agon.report;

import agon.spec.Numbers;
import agon.standings.Measure;
import agon.text.Table;
import agon.tuning.Course;
import agon.tuning.Tuning;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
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
        List<Course.Stop> path) {

    static TuningResult of(Course course, List<Standing> standings, boolean isFinished, Audience audience) {
        int place = standings.stream().map(Standing::name).toList().indexOf(Tuning.TUNED);
        Standing tuned = standings.get(place);
        Standing upper = standings.get(Math.max(0, place - 1));
        boolean hasMoved = course.weights().stream().anyMatch(weight -> weight.value() != weight.start());
        boolean isMeasured = hasMoved && tuned.played() > 0 && upper.lead() != null;
        double lead = (place == 0 ? 1 : -1) * Objects.requireNonNullElse(upper.lead(), 0.0);
        double error = Objects.requireNonNullElse(upper.leadError(), 0.0);
        boolean isAhead = isMeasured && Math.round(lead) > 0;
        boolean improved = isFinished && isAhead && lead > error;
        String figure = Figures.signed(lead) + (tuned.measure() instanceof Measure.Elo ? " Elo" : " points")
                + " (95% interval " + Figures.signed(lead - error) + " to " + Figures.signed(lead + error) + ") in "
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
                audience.spec(course.template()),
                course.budget(),
                course.weights(),
                course.path());
    }

    Table table() {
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
