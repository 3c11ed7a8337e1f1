package agon.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.http.Request;
import agon.http.Response;
import agon.json.Json;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.io.ByteArrayOutputStream;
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

    /** A page ends early once it has this much, because a single match of 2048 can take a megabyte. */
    private static final int FULL_BYTES = 2 << 20;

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
        ByteArrayOutputStream array = new ByteArrayOutputStream();
        array.write('[');
        int count = 0;
        for (; count < Math.min(fetched.size(), limit()) && array.size() < FULL_BYTES; count++) {
            array.writeBytes(((count == 0 ? "" : ",") + Json.write(view.apply(fetched.get(count)))).getBytes(UTF_8));
        }
        array.writeBytes("]\n".getBytes(UTF_8));
        Response page = Response.of(Response.JSON, array.toByteArray());
        return count == fetched.size()
                ? page
                : page.header("Link", "<" + after(cursorOf.apply(fetched.get(count - 1))) + ">; rel=\"next\"");
    }

    /** The request's own address, with the cursor moved on. */
    private String after(Object last) {
        QueryStringEncoder address = new QueryStringEncoder(request.path());
        address.addParam(cursor, last.toString());
        request.queries().forEach((name, values) -> {
            if (!name.equals(cursor)) {
                address.addParam(name, values.get(0));
            }
        });
        return address.toString();
    }
}
