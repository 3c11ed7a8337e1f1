package agon.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.store.Account;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A request, whole and decoded.
 *
 * @param target the path and query as they were sent
 * @param segments the path, split at its slashes
 * @param headers whose names are in any letter case
 * @param params what the route's pattern matched
 */
@SuppressWarnings("ArrayRecordComponent") // Requests are never compared, and copying an upload would be waste.
public record Request(
        String method,
        String target,
        List<String> segments,
        Map<String, List<String>> queries,
        Map<String, String> headers,
        byte[] content,
        Caller caller,
        Map<String, String> params) {

    public String path() {
        return "/" + String.join("/", segments);
    }

    /** The content as text. */
    public String body() {
        return new String(content, UTF_8);
    }

    public String param(String name) {
        return Objects.requireNonNull(params.get(name), name);
    }

    /** Reads a param as an ID. Anything but a number gets status 404. */
    public long number(String name) {
        if (!param(name).matches("\\d{1,18}")) {
            throw Refusal.notFound(BadInput.quote(param(name)) + " is not an ID");
        }
        return Long.parseLong(param(name));
    }

    public Optional<String> query(String name) {
        return queries.getOrDefault(name, List.of()).stream().findFirst();
    }

    public Optional<Long> query(String name, long min, long max) {
        return query(name).map(text -> Numbers.whole(name, text, min, max));
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name));
    }

    public boolean admitsGuests() {
        return caller.admitsGuests();
    }

    /** The bot or organiser whose token came with the request. */
    public Optional<Account> account() {
        return caller.account().get();
    }

    /** The same for a route that needs a token. */
    public Account requireAccount() {
        return account()
                .orElseThrow(() -> new Refusal(
                        401,
                        header("Authorization").isPresent()
                                ? "the token is unknown here, or was revoked"
                                : "this needs a token from the organiser, as 'Authorization: Bearer TOKEN'"));
    }

    public boolean isAdmin() {
        return account().filter(Account::isAdmin).isPresent();
    }

    /** Whether it may start bounded work on the server's own agents. */
    public boolean mayAdminister() {
        return caller.isLocal() || isAdmin();
    }

    Request with(Map<String, String> matched) {
        return new Request(method, target, segments, queries, headers, content, caller, matched);
    }
}
