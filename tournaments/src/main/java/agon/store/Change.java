package agon.store;

import java.util.List;

/**
 * A difference between a fingerprint and the one that a tournament had stored.
 *
 * @param entrant its number, or {@link #GAME}
 * @param played how many matches the tournament had by then
 * @param parts those that differ, as {@link agon.fingerprint.Fingerprint} names them
 */
public record Change(int entrant, long played, List<String> parts) {
    /** In place of an entrant's number, for the rules of the game. */
    public static final int GAME = -1;

    public String subject(Tournament tournament) {
        return entrant == GAME
                ? "the game"
                : tournament.definition().entrants().get(entrant).name();
    }
}
