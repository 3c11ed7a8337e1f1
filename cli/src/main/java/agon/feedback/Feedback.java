package agon.feedback;

import agon.agent.Catalog;
import agon.definition.Definition;
import agon.match.Version;
import agon.report.Audience;
import agon.report.Columns;
import agon.report.Grade;
import agon.report.Gradebook;
import agon.spec.BadInput;
import agon.standings.Standing;
import agon.store.Store;
import agon.store.StoredMatch;
import agon.store.StoredVersion;
import agon.submission.Submission;
import agon.text.Figures;
import agon.text.Table;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes the private report of each entrant of a tournament. Any thread may ask for one. */
public final class Feedback {
    private static final int MOST_VERSIONS = 10;

    private final Store store;
    private final Gradebook gradebook;
    private final Definition definition;
    private final MatchNotes notes;
    private final Map<Integer, Setbacks> setbacks = new HashMap<>();

    /** Each report reviews {@code reviews} lost matches at most, for {@code reviewTime} each. */
    public Feedback(Store store, Gradebook gradebook, Catalog catalog, int reviews, Duration reviewTime) {
        this.store = store;
        this.gradebook = gradebook;
        long id = gradebook.report().id();
        definition = store.tournaments().get(id).definition();
        notes = new MatchNotes(catalog.game(definition.game()), catalog, store.logs(), reviewTime);
        store.matches()
                .results(
                        id,
                        result -> result.seats()
                                .forEach(seat -> setbacks.computeIfAbsent(
                                                seat.player(), first -> new Setbacks(definition, reviews))
                                        .add(result, seat)));
    }

    /** It has none of the roster's columns, since a team's report goes to all its members. */
    public String html(Grade grade) {
        HtmlPage page = new HtmlPage(grade.name() + ": " + definition.name());
        page.paragraph("This report is private. The game was " + Audience.PUBLIC.spec(definition.game()) + ".");
        page.section("Result");
        Grade.Entry entry = grade.entry();
        if (entry == null) {
            page.paragraph(
                    grade.isUnmatched()
                            ? "Several students have your name, and Agon could not tell which submission is yours. Ask your teacher."
                            : "Nothing was handed in under this name, so it played no match.");
            return page.toString();
        }
        result(page, grade, entry);
        builds(page, entry);
        Setbacks own = setbacks.get(entry.number());
        if (own != null) {
            forfeits(page, grade.name(), own);
            losses(page, grade.name(), own);
        }
        return page.toString();
    }

    private void result(HtmlPage page, Grade grade, Grade.Entry entry) {
        Standing line = entry.lines().get(0);
        if (line.detail() != null) {
            page.paragraph("Your bot is broken: it could not be built or started.");
            page.block(line.detail());
        }
        if (line.played() == 0) {
            page.paragraph("It played no match.");
            return;
        }
        page.paragraph("Your bot played " + matches(line.played()) + ", and has rank " + line.rank() + " of "
                + gradebook.report().standings().size() + ".");
        entry.lines()
                .forEach(each -> page.block(Columns.table(List.of(each), each.equals(line) ? "Agent" : "Adversary")
                        .text()));
        if (!grade.against().isEmpty()) {
            Table table = new Table("Baseline", "Your score", "Won", "Drawn", "Lost");
            grade.against()
                    .forEach((baseline, tally) -> table.row(
                            baseline,
                            Figures.percent(tally.score()),
                            Figures.whole(tally.wins()),
                            Figures.whole(tally.draws()),
                            Figures.whole(tally.losses())));
            page.section("Against the baselines");
            page.block(table.text());
        }
    }

    private void builds(HtmlPage page, Grade.Entry entry) {
        Version rated = entry.entrant().version();
        if (rated == null) {
            return;
        }
        page.section("What you handed in");
        List<StoredVersion> uploads = store.versions()
                .find(rated.id())
                .map(version -> store.versions().of(version.game(), version.key(), MOST_VERSIONS))
                .orElse(List.of());
        page.paragraph("This report is about version " + rated.number() + ", of " + time(rated)
                + (entry.isLate() ? ", which was marked as late." : "."));
        for (StoredVersion upload : uploads) {
            page.paragraph("Version " + upload.version().number() + ", of " + time(upload.version()) + ", is "
                    + upload.state() + ".");
            page.foldedBlock("Its build log", upload.log());
        }
        if (uploads.isEmpty() && entry.lines().get(0).detail() == null) {
            Submission.of(entry.entrant().spec())
                    .filter(Submission::isCached)
                    .ifPresent(code -> page.foldedBlock(
                            "Its build log", code.build().join().log()));
        }
    }

    private static String matches(int count) {
        return Figures.whole(count) + (count == 1 ? " match" : " matches");
    }

    private static String time(Version version) {
        return version.submitted().truncatedTo(ChronoUnit.SECONDS).toString();
    }

    private void forfeits(HtmlPage page, String name, Setbacks own) {
        if (!own.forfeits().isEmpty()) {
            page.section("Forfeits");
            page.paragraph("Your bot forfeited "
                    + own.forfeitCounts().entrySet().stream()
                            .map(kind -> (kind.getValue() == 1 ? "once" : Figures.whole(kind.getValue()) + " times")
                                    + " by " + kind.getKey())
                            .collect(Collectors.joining(", and "))
                    + ". These are the first of each kind.");
            own.forfeits().forEach(id -> notes.forfeit(page, match(id), name));
        }
    }

    private void losses(HtmlPage page, String name, Setbacks own) {
        if (!own.losses().isEmpty()) {
            boolean hasLosers = Setbacks.hasLosers(definition);
            page.section(hasLosers ? "Lost matches" : "Your weakest matches");
            page.paragraph(
                    "Besides any forfeits, your bot " + (hasLosers ? "lost " : "played ") + matches(own.lossCount())
                            + (own.lossCount() > own.losses().size()
                                    ? ". This report reviews " + own.losses().size() + "."
                                    : "."));
            own.losses().forEach(id -> notes.loss(page, match(id), name));
        }
    }

    private StoredMatch match(long id) {
        return store.matches()
                .find(id)
                .orElseThrow(() -> new BadInput("match " + id + " was deleted while it was being read"));
    }
}
