package agon.live;

import agon.game.Game;
import agon.game.RulesFailure;
import agon.http.Refusal;
import agon.match.Fault;
import agon.match.Ply;
import agon.report.Audience;
import agon.spec.BadInput;
import agon.store.StoredMatch;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A match so far, whether it is live or stored.
 *
 * @param scores null while it is being played
 * @param isWithheld whether its moves could still help a bot, and so are not shown
 */
public record Recording(
        long id,
        long tournament,
        Game game,
        @Nullable String position,
        List<String> players,
        List<Integer> versions,
        List<Ply> plies,
        List<Fault> faults,
        @Nullable List<Double> scores,
        boolean isWithheld) {
    /** About 300 kB of 2048, and some milliseconds' work. */
    private static final int LONGEST_EXCERPT = 2000;

    /** Throws a {@link Refusal} if the match's game can't be made here. */
    public static Recording of(StoredMatch match, Function<String, Game> games) {
        Game game = gameOf(match, games);
        List<Ply> plies = match.pliesIn(game);
        return new Recording(
                match.id(),
                match.tournament(),
                game,
                match.position(),
                match.players(),
                match.versions(),
                plies,
                match.faults(),
                match.scores(),
                false);
    }

    /** As many steps from this one on as go in one answer. */
    public MatchExcerpt from(int step) {
        return excerpt(step, LONGEST_EXCERPT);
    }

    public MatchExcerpt whole() {
        return excerpt(0, Integer.MAX_VALUE);
    }

    /** The newest steps. */
    public MatchExcerpt last(int steps) {
        return excerpt(Math.max(0, new Stepper(this, 0, 0).count() - steps), steps);
    }

    public Recording withheldIf(boolean couldHelp) {
        return couldHelp
                ? new Recording(id, tournament, game, null, players, versions, List.of(), faults, scores, true)
                : this;
    }

    boolean isOver() {
        return scores != null;
    }

    private static Game gameOf(StoredMatch match, Function<String, Game> games) {
        try {
            return games.apply(match.game());
        } catch (BadInput | RulesFailure mayNameAFile) {
            throw Refusal.notFound("the plug-in or file that the game of match " + match.id() + " needs is missing");
        }
    }

    private MatchExcerpt excerpt(int from, int length) {
        Stepper stepper = new Stepper(this, from, from + length);
        return new MatchExcerpt(
                id,
                tournament,
                Audience.PUBLIC.spec(game.spec().toString()),
                position,
                game.traits().scoring(),
                players,
                versions,
                scores,
                isWithheld ? null : stepper.cost(),
                stepper.faults,
                plies.size(),
                stepper.count(),
                from,
                stepper.steps,
                isWithheld);
    }
}
