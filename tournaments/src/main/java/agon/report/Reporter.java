package agon.report;

import agon.competition.Competition;
import agon.competition.Overview;
import agon.competition.Section;
import agon.definition.Definition;
import agon.standings.Ranked;
import agon.standings.Standing;
import agon.standings.Standings;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reports on one tournament from its stored matches, whichever process plays them. Kept between reports, it reads only
 * the results that are new. Any thread may call it.
 */
public final class Reporter {
    private final Store store;
    private final long id;
    private final Competition competition;

    public Reporter(Store store, long id) {
        this.store = store;
        this.id = id;
        competition = Competition.of(store.tournaments().get(id).definition());
    }

    public synchronized Report report(Audience audience) {
        Tournament tournament = store.tournaments().get(id);
        Overview overview = competition.overview(store, tournament);
        Standings standings = overview.standings();
        // It is read again, since anyone in a ladder's results had joined it by the time that those were read.
        List<PlayerLabel> players = players(store.tournaments().get(id), audience);
        List<Leaderboard> boards = Leaderboard.all(players, standings, overview.stage());
        List<Standing> lines = boards.get(0).standings();
        Section section = overview.section().from(lines, audience::spec);

        ForfeitSummary forfeits = new ForfeitSummary(store.matches(), audience);
        List<String> remarks = new ArrayList<>(section.remarks());
        for (Leaderboard board : boards) {
            forfeits.add(board);
            String role = board.equals(boards.get(0)) ? "" : "Among adversaries: ";
            Remarks.of(board, standings.matches(), overview.rounds()).forEach(remark -> remarks.add(role + remark));
        }
        if (boards.size() > 1 && overview.rounds() > 0) {
            remarks.add(Remarks.UNEQUAL_FIELDS);
        }
        remarks.addAll(Remarks.pause(standings.longestPauseNanos()));

        Definition definition = tournament.definition();
        Ranked ranked = boards.get(0).ranked();
        boolean isComplete =
                tournament.status() == Status.FINISHED && !definition.format().mayEndEarly();
        return new Report(
                id,
                definition.name(),
                audience.spec(definition.game()),
                definition.format().schedule(),
                tournament.status().toString(),
                overview.matches(),
                isComplete ? overview.matches() : overview.planned(),
                audience == Audience.ORGANISER ? definition.seed() : null,
                players.stream().map(PlayerLabel::name).toList(),
                lines,
                boards.size() > 1 ? boards.get(1).standings() : null,
                section,
                ranked.crosstable(),
                ranked.firstSeatElo(),
                ranked.repeats(),
                forfeits.all,
                Versions.of(store, id).warnings(tournament, audience, forfeits.warnings),
                remarks);
    }

    private List<PlayerLabel> players(Tournament tournament, Audience audience) {
        Versions versions = Versions.of(store, id);
        return IntStream.range(0, tournament.definition().entrants().size())
                .mapToObj(number -> PlayerLabel.of(tournament, number, versions, audience))
                .toList();
    }
}
