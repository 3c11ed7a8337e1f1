package agon.access;

import agon.http.Caller;
import agon.http.Refusal;
import agon.spec.BadInput;
import agon.store.Account;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Decides who counts as local. Being bound to loopback isn't enough: any web page can make a browser connect there, a
 * hostile name can be made to resolve there, and a reverse proxy brings the whole world there.
 *
 * @param guestsAnywhere whether the operator asked for guests wherever they come from
 * @param publicHosts the names by which the server is reached from elsewhere
 */
public record Gate(boolean isOnLoopback, boolean guestsAnywhere, List<String> publicHosts, Accounts accounts) {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final Pattern SCHEME = Pattern.compile("^https?://");
    private static final Pattern PORT = Pattern.compile(":\\d+$");
    private static final Pattern FROM_A_PROXY = Pattern.compile("(?i)forwarded|via|x-forwarded-.*|x-real-ip");
    private static final String BEARER = "Bearer ";

    /** Whether a bot on the TCP port may play with no token. */
    public boolean admitsGuests() {
        return guestsAnywhere || isPrivate();
    }

    /** Throws a {@link Refusal} for a request that came by a name, or from a page, that isn't the server's. */
    public Caller check(Map<String, String> headers) {
        String host = headers.getOrDefault("Host", "localhost").toLowerCase(Locale.ROOT);
        boolean takesAnyName = !isOnLoopback && publicHosts.isEmpty();
        if (!takesAnyName && !LOOPBACK.matcher(name(host)).matches() && !isPublic(host)) {
            throw new Refusal(
                    403, "this server isn't known as " + BadInput.quote(name(host)) + ". See serve's --public-host");
        }
        String page = authority(headers.getOrDefault("Origin", host));
        if (!page.equals(host) && !isPublic(page)) {
            throw new Refusal(403, "pages from " + BadInput.quote(page) + " may not use this server");
        }
        boolean isLocal = isPrivate() && headers.keySet().stream().noneMatch(FROM_A_PROXY.asMatchPredicate());
        return new Caller(isLocal, isLocal || guestsAnywhere, () -> isAdmin(headers.getOrDefault("Authorization", "")));
    }

    private boolean isPrivate() {
        return isOnLoopback && publicHosts.isEmpty();
    }

    private boolean isPublic(String authority) {
        return publicHosts.stream().anyMatch(known -> name(authority(known)).equals(name(authority)));
    }

    private boolean isAdmin(String authorization) {
        return authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                && accounts.byToken(authorization.substring(BEARER.length()))
                        .filter(Account::isAdmin)
                        .isPresent();
    }

    private static String authority(String origin) {
        return SCHEME.matcher(origin.toLowerCase(Locale.ROOT)).replaceFirst("");
    }

    private static String name(String authority) {
        return PORT.matcher(authority).replaceFirst("");
    }
}
