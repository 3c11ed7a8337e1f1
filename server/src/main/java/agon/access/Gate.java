package agon.access;

import agon.http.Caller;
import agon.http.Refusal;
import agon.spec.BadInput;
import agon.store.Account;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides who counts as local. Being bound to loopback isn't enough: any web page can make a browser connect there, a
 * hostile name can be made to resolve there, and a reverse proxy brings the whole world there.
 *
 * @param guestsAnywhere whether the operator asked for guests wherever they come from
 * @param publicHosts how the server is reached from elsewhere: each is {@code [SCHEME://]NAME[:PORT]}
 */
public record Gate(boolean isOnLoopback, boolean guestsAnywhere, List<String> publicHosts, Accounts accounts) {
    private static final Pattern LOOPBACK = Pattern.compile("localhost|127(\\.\\d{1,3}){3}|\\[::1]");
    private static final Pattern SAYS_HTTPS = Pattern.compile("(?i)(^|proto=\"?)https");
    private static final Pattern FROM_A_PROXY = Pattern.compile("(?i)forwarded|via|x-forwarded-.*|x-real-ip");
    private static final String BEARER = "Bearer ";

    /** The server's own end of a connection. */
    public record Listener(boolean isSecure, int port) {}

    /** A {@code Host}, an {@code Origin} or a public host. A part that it leaves out is empty. */
    private record Address(String scheme, String name, String port) {
        private static final Pattern PARTS = Pattern.compile("(?s)(?:(https?)://)?(.*?)(?::(\\d+))?/?");

        static Address of(String text) {
            Matcher parts = PARTS.matcher(text.toLowerCase(Locale.ROOT));
            return parts.matches()
                    ? new Address(
                            Objects.toString(parts.group(1), ""), parts.group(2), Objects.toString(parts.group(3), ""))
                    : new Address("", text, "");
        }

        /** Whether a page has this name and port. No port stands for the usual one of the page's scheme. */
        boolean isAddressOf(Address page) {
            String usual = page.scheme.equals("https") ? "443" : "80";
            return name.equals(page.name)
                    && (scheme.isEmpty() || scheme.equals(page.scheme))
                    && (port.isEmpty() ? usual : port).equals(page.port.isEmpty() ? usual : page.port);
        }
    }

    /** Whether a bot on the TCP port may play with no token. */
    public boolean admitsGuests() {
        return guestsAnywhere || (isOnLoopback && !mayHaveProxy());
    }

    /** Throws a {@link Refusal} for a request that came by a name, or from a page, that isn't the server's. */
    public Caller check(Map<String, String> headers, Listener listener) {
        Address host = Address.of(headers.getOrDefault("Host", "localhost"));
        boolean takesAnyName = !isOnLoopback && publicHosts.isEmpty();
        if (!takesAnyName
                && !LOOPBACK.matcher(host.name).matches()
                && declared(host).isEmpty()) {
            throw new Refusal(
                    403, "this server isn't known as " + BadInput.quote(host.name) + ". See serve's --public-host");
        }
        String origin = headers.get("Origin");
        if (origin != null && !isOwnPage(Address.of(origin), host, headers, listener)) {
            throw new Refusal(
                    403,
                    "pages from " + BadInput.quote(origin) + " may not use this server. See serve's --public-host");
        }
        boolean isProxied = mayHaveProxy() || headers.keySet().stream().anyMatch(FROM_A_PROXY.asMatchPredicate());
        boolean isLocal = isOnLoopback && !isProxied;
        return new Caller(
                isLocal,
                isProxied,
                isLocal || guestsAnywhere,
                () -> account(headers.getOrDefault("Authorization", "")));
    }

    /** An organiser who puts a proxy or tunnel in front of the server gives it a public host. */
    public boolean mayHaveProxy() {
        return !publicHosts.isEmpty();
    }

    /** Another port or scheme of the server's name may be somebody else's site. */
    private boolean isOwnPage(Address page, Address host, Map<String, String> headers, Listener listener) {
        List<Address> declared = declared(page);
        if (declared.stream().anyMatch(known -> !known.scheme.isEmpty() && known.isAddressOf(page))) {
            return true;
        }
        Address direct = new Address("", page.name, String.valueOf(listener.port));
        String proxied = headers.getOrDefault("X-Forwarded-Proto", headers.getOrDefault("Forwarded", ""));
        String scheme = listener.isSecure || SAYS_HTTPS.matcher(proxied).find()
                ? "https"
                // On any port but the server's own there is a proxy, which may have added TLS without saying so.
                : direct.isAddressOf(page) || !page.scheme.equals("https") ? "http" : "https";
        if (!page.scheme.equals(scheme)) {
            return false;
        }
        List<Address> bare =
                declared.stream().filter(known -> known.scheme.isEmpty()).toList();
        if (bare.isEmpty() && !declared.isEmpty()) {
            return direct.isAddressOf(page);
        }
        // A browser says in Host which port it asked for, unless a proxy has rewritten that.
        boolean isHostTelling = host.name.equals(page.name) && !host.port.isEmpty();
        return host.isAddressOf(page)
                || bare.stream()
                        .anyMatch(known -> direct.isAddressOf(page)
                                || (known.isAddressOf(page) && !(isHostTelling && known.port.isEmpty())));
    }

    /** The public hosts that have the same name. */
    private List<Address> declared(Address address) {
        return publicHosts.stream()
                .map(Address::of)
                .filter(known -> known.name.equals(address.name))
                .toList();
    }

    private Optional<Account> account(String authorization) {
        return authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())
                ? accounts.byToken(authorization.substring(BEARER.length()))
                : Optional.empty();
    }
}
