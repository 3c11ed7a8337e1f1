package agon.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.http.Request;
import agon.http.Response;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Function;

/**
 * One page of a list. The body is a plain array, and a {@code Link} header leads to the next page.
 *
 * @param cursor the query parameter that says where a page starts
 */
record Page(Request request, String cursor) {
    private static final long USUAL_LIMIT = 100;
    private static final long HIGHEST_LIMIT = 1000;

    int limit() {
        return request.query("limit", 1, HIGHEST_LIMIT).orElse(USUAL_LIMIT).intValue();
    }

    /** How many to fetch: one more than fits shows whether there is a next page. */
    int wanted() {
        return limit() + 1;
    }

    long from(long otherwise) {
        return request.query(cursor, 0, Long.MAX_VALUE).orElse(otherwise);
    }

    <T> Response of(List<T> fetched, Function<T, Object> cursorOf, Function<T, Object> view) {
        Response page = Response.json(fetched.stream().limit(limit()).map(view).toList());
        if (fetched.size() <= limit()) {
            return page;
        }
        String last = URLEncoder.encode(cursorOf.apply(fetched.get(limit() - 1)).toString(), UTF_8);
        return page.header(
                "Link", "<" + request.path() + "?" + cursor + "=" + last + "&limit=" + limit() + ">; rel=\"next\"");
    }
}
