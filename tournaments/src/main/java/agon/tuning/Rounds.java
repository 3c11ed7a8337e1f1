package agon.tuning;

import agon.definition.Definition;
import agon.definition.Opening;
import agon.game.Game;
import agon.game.Moves;
import agon.schedule.Openings;
import agon.spec.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Divides the rounds between the search and the confirmation, so that they share no opening, even in a mirror. */
final class Rounds {
    private static final int FEWEST = 8;
    private static final int MOST = 8000;

    /** One round in this many is set aside. */
    private static final int SET_ASIDE = 4;

    private final List<Integer> confirming;
    private final List<Integer> searching;

    /** @param matches the most that will be played, which is more than enough openings */
    Rounds(Definition definition, Game game, int matches) {
        List<Integer> rounds = distinct(definition, game, Math.min(matches, MOST));
        confirming = rounds.subList(0, rounds.size() / SET_ASIDE);
        searching = rounds.subList(confirming.size(), rounds.size());
    }

    static void check(Definition definition, Game game) {
        int found = distinct(definition, game, FEWEST).size();
        if (found < FEWEST) {
            throw new BadInput("tuning needs at least " + FEWEST + " different openings, to set some aside, but has "
                    + found + ". Give more with --opening-plies or --openings");
        }
    }

    int confirmations() {
        return confirming.size();
    }

    int confirming(int index) {
        return confirming.get(index);
    }

    /** The search's rounds are used again when they run out, by which time the candidates have changed. */
    int searching(int index) {
        return searching.get(index % searching.size());
    }

    private static List<Integer> distinct(Definition definition, Game game, int most) {
        Openings openings = new Openings(definition, game);
        boolean isFromFile = !definition.openings().isEmpty();
        Set<Long> seen = new HashSet<>();
        List<Integer> rounds = new ArrayList<>();
        for (int round = 1; rounds.size() < most && openings.number(round) == round - 1; round++) {
            Opening opening = openings.get(round);
            if (isFromFile) {
                if (seen.add(game.canonicalKey(Moves.reach(game, opening.position(), opening.moves())))) {
                    rounds.add(round);
                }
            } else if (opening.moves().size() == definition.openingPlies()) {
                rounds.add(round);
            } else {
                // Random openings lengthen when they run out, and would then continue the ones set aside.
                break;
            }
        }
        return rounds;
    }
}
