package agon.report;

import agon.competition.Competition;
import agon.competition.Overview;
import agon.competition.Section;
import agon.definition.Definition;
import agon.definition.Format;
import agon.definition.NamedAnchor;
import agon.spec.BadInput;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.standings.Ranked;
import agon.standings.Standing;
import agon.standings.Standings;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reports on one tournament from its stored matches, whichever process plays them. Kept between reports, it reads only
 * the results that are new. Any thread may call it.
 */
public final class Reporter {
    private final Store store;
    private final long id;
    private Competition competition;
    private int extensions;

    public Reporter(Store store, long id) {
        this.store = store;
        this.id = id;
        Definition definition = store.tournaments().get(id).definition();
        competition = Competition.of(definition);
        extensions = definition.earlier().size();
    }

    public long id() {
        return id;
    }

    /** The names of the entrants that have played, best first. */
    public List<String> order() {
        return report(Audience.PUBLIC).standings().stream()
                .filter(line -> line.played() > 0)
                .map(Standing::name)
                .toList();
    }

    public Report report(Audience audience) {
        return report(audience, null);
    }

    /** The same on another scale, if an anchor is given as {@code NAME} or {@code NAME=ELO}. */
    public synchronized Report report(Audience audience, @Nullable String otherAnchor) {
        Tournament tournament = store.tournaments().get(id);
        Definition definition = tournament.definition();
        if (definition.earlier().size() != extensions) {
            competition = Competition.of(definition);
            extensions = definition.earlier().size();
        }
        NamedAnchor anchor = otherAnchor == null
                ? definition.anchor()
                : BadInput.at(
                        "--anchor", () -> NamedAnchor.parse(otherAnchor, definition.names(), definition.scoring()));
        Overview overview = competition.overview(store, tournament);
        Standings standings = overview.standings();
        // It is read again, since anyone in a ladder's results had joined it by the time that those were read.
        List<PlayerLabel> players = players(store.tournaments().get(id), overview, audience);
        List<Leaderboard> boards = Leaderboard.all(players, standings, overview.stage(), anchor);
        List<Standing> lines = boards.get(0).standings();
        Section section = overview.section().from(lines, audience::spec);

        ForfeitSummary forfeits = new ForfeitSummary(store.matches(), audience);
        List<String> remarks = new ArrayList<>(section.remarks());
        boolean isFixedSample = tournament.status() == Status.FINISHED
                && !definition.format().mayEndEarly()
                && !definition.format().takesNewcomers();
        // A test's verdict is all that its two agents' results prove.
        Remarks.Proof proof = section.test().isPresent()
                ? Remarks.Proof.NONE
                : isFixedSample ? Remarks.Proof.ONE_LOOK : Remarks.Proof.ANY_LOOK;
        for (Leaderboard board : boards) {
            forfeits.add(board);
            String role = board.equals(boards.get(0)) ? "" : "Among adversaries: ";
            new Remarks(
                            board,
                            standings.matches(),
                            overview.rounds(),
                            proof,
                            definition.format().margin())
                    .all()
                    .forEach(remark -> remarks.add(role + remark));
        }
        remarks.addAll(Remarks.pause(standings.longestPauseNanos()));

        Ranked ranked = boards.get(0).ranked();
        boolean isComplete =
                tournament.status() == Status.FINISHED && !definition.format().mayEndEarly();
        return new Report(
                id,
                definition.name(),
                RulesCommand.of(Spec.parse(definition.game()))
                        .map(RulesCommand::name)
                        .orElseGet(() -> audience.spec(definition.game())),
                definition.format().schedule(),
                tournament.status().toString(),
                overview.matches(),
                isComplete ? overview.matches() : overview.planned(),
                audience == Audience.ORGANISER ? definition.seed() : null,
                anchor,
                players.stream()
                        .filter(player -> !player.isReplaced())
                        .map(PlayerLabel::name)
                        .toList(),
                lines,
                boards.get(0).replaced(),
                boards.size() > 1 ? boards.get(1).standings() : null,
                section,
                ranked.crosstable(),
                ranked.firstSeatElo(),
                ranked.repeats(),
                forfeits.all,
                Versions.of(store, id).warnings(tournament, audience, forfeits.warnings),
                remarks);
    }

    /** As {@link Competition#saveSnapshot}. It writes to the store, which making a report never does. */
    public synchronized void saveSnapshot() {
        competition.saveSnapshot(store, id);
    }

    private List<PlayerLabel> players(Tournament tournament, Overview overview, Audience audience) {
        Versions versions = Versions.of(store, id);
        int entrants = tournament.definition().entrants().size();
        Format format = tournament.definition().format();
        return IntStream.range(0, entrants)
                .mapToObj(number -> PlayerLabel.of(
                        tournament,
                        number,
                        format.stageName(overview.stage().applyAsInt(number), entrants),
                        versions,
                        audience))
                .toList();
    }
}
