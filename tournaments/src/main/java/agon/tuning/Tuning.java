package agon.tuning;

import agon.agent.Catalog;
import agon.definition.Definer;
import agon.definition.Definition;
import agon.definition.Draft;
import agon.definition.Format;
import agon.definition.Key;
import agon.game.Game;
import agon.game.Games;
import agon.game.Scoring;
import agon.match.Entrant;
import agon.optimizer.Point;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a tuning searches for, and how.
 *
 * @param source the tournament whose matches regression starts from
 */
public record Tuning(
        Template template,
        Method method,
        Allowance allowance,
        @Nullable Long source) {
    /** The name of entrant 0, which has the best weights so far. The other entrants have the starting ones. */
    public static final String TUNED = "Tuned";

    /** A search uses up far more openings than a tournament does, and all must be of one length to be kept apart. */
    private static final int EXTRA_OPENING_PLIES = 2;

    /** A weight at this place in its range is seldom a whole number, which reveals an option that takes only those. */
    private static final double SOME_PLACE = 0.37;

    /** The tournament that holds this tuning. It finds every mistake that can be found before play. */
    public Definition define(Draft written, Catalog catalog) {
        Game game = catalog.game(written.get(Key.GAME).map(Draft.Value::text).orElse(Games.defaultName()));
        int plies = game.traits().openingPlies();
        boolean variesByItself = plies == 0 && game.traits().chance();
        Draft draft = new Draft()
                .set(Key.NAME, game.spec().withoutPaths().name() + " tuning")
                .set(Key.OPENING_PLIES, String.valueOf(variesByItself ? 0 : plies + EXTRA_OPENING_PLIES));
        Draft.Value start = new Draft.Value(template.fill(template.start()).toString(), "--agent", Origin.HERE);
        for (int entrant = 0; entrant < Meeting.matches(game.seats()); entrant++) {
            draft.add(new Draft.Entry(entrant == 0 ? TUNED : entrant == 1 ? "Start" : "Start#" + entrant, start));
        }
        Definition definition = new Definer(catalog).define(draft.overriddenBy(written));
        check(definition.entrants().get(0), game, catalog);
        Rounds.check(definition, game);
        // A tuning compares whole agents, in both roles at once, so it needs no reference opponent.
        return definition.with(new Format.Tuning(), definition.entrants().subList(0, Meeting.matches(game.seats())));
    }

    /** Returns this tuning with the defaults that the definition filled into its spec. */
    public Tuning completed(Definition definition) {
        return new Tuning(template.completed(definition.entrants().get(0).spec()), method, allowance, source);
    }

    private void check(Entrant start, Game game, Catalog catalog) {
        if (game.traits().scoring() == Scoring.SOLVED || start.kind() == Entrant.Kind.REMOTE) {
            throw new BadInput("tune needs an agent or program on this machine, and a game with a winner or points");
        }
        if (source != null && method != Method.REGRESSION) {
            throw new BadInput("--from is for --method regression");
        }
        if (method == Method.REGRESSION
                && (game.traits().scoring() != Scoring.SHARES || !hasWeightsOnlyInEval(start))) {
            throw new BadInput(
                    "regression needs a game with a winner, and every free weight in a bundled agent's eval");
        }
        if (start.kind() == Entrant.Kind.AGENT) {
            for (double place : List.of(0.0, SOME_PLACE, 1.0)) {
                Spec spec = template.fill(Point.of(template.weights().size(), i -> place));
                BadInput.at(
                        "--agent can't take every value in its range (narrow it, or for whole numbers give a step: {3:1..6:1})",
                        () -> catalog.agent(spec, game, start.origin()));
            }
        }
    }

    private boolean hasWeightsOnlyInEval(Entrant start) {
        return start.kind() == Entrant.Kind.AGENT
                && !Spec.parse(template.toString()).with("eval", "0").argument().contains("{");
    }
}
