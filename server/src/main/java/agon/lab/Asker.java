package agon.lab;

import agon.http.Refusal;
import agon.http.Request;

/**
 * Whose share of the server some work counts against.
 *
 * @param key an account's key, or a word for all those who gave no token
 * @param isOrganiser whether it has an admin token or is on the server's own machine
 */
record Asker(String key, boolean isOrganiser) {
    // No account's key has a line break.
    private static final Asker ANYONE = new Asker("\nanyone", false);
    private static final Asker LOCAL = new Asker("\nlocal", true);

    static Asker of(Request request) {
        return request.account()
                .map(account -> new Asker(account.key(), request.mayAdminister()))
                .orElse(request.mayAdminister() ? LOCAL : ANYONE);
    }

    /** For work that is not open to just anyone. */
    static Asker known(Request request) {
        Asker asker = of(request);
        if (asker.equals(ANYONE)) {
            throw new Refusal(401, "this needs your token, which the organiser gets from 'agon bots add'");
        }
        return asker;
    }
}
