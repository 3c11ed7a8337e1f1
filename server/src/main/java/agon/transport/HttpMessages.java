package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.access.Gate;
import agon.http.Refusal;
import agon.http.Request;
import agon.http.Response;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.ssl.SslHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;

/** Translates between Netty's HTTP messages and those of the routes. */
final class HttpMessages {
    private static final int LEAST_COMPRESSED = 1024;

    private HttpMessages() {}

    /** Throws a {@link Refusal} for one that is malformed or that the gate turns away. */
    static Request request(FullHttpRequest raw, Channel channel, Gate gate) {
        if (raw.decoderResult().cause() instanceof Refusal early) {
            throw early;
        }
        if (raw.decoderResult().isFailure() || !raw.uri().startsWith("/")) {
            throw new Refusal(400, "the request is not valid HTTP, or its address or headers are too long");
        }
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        raw.headers().forEach(header -> headers.merge(header.getKey(), header.getValue(), (a, b) -> a + ", " + b));
        Gate.Listener listener = new Gate.Listener(
                channel.pipeline().get(SslHandler.class) != null,
                channel.localAddress() instanceof InetSocketAddress local ? local.getPort() : 0);
        try {
            QueryStringDecoder uri = new QueryStringDecoder(raw.uri(), UTF_8, true, 1024, true);
            // Split before decoding, so that a bot's name may hold a slash.
            List<String> segments = Arrays.stream(uri.rawPath().substring(1).split("/", -1))
                    .map(segment -> new QueryStringDecoder(segment).path())
                    .toList();
            byte[] body = ByteBufUtil.getBytes(raw.content());
            return new Request(
                    raw.method().name(),
                    raw.uri(),
                    segments,
                    uri.parameters(),
                    headers,
                    body,
                    gate.check(headers, listener),
                    Map.of());
        } catch (IllegalArgumentException badEscape) {
            throw new Refusal(400, "the address has a % that isn't followed by two hexadecimal digits");
        }
    }

    static FullHttpResponse response(Response response) {
        FullHttpResponse raw = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(response.status()),
                Unpooled.wrappedBuffer(response.body()));
        response.headers().forEach(raw.headers()::set);
        HttpUtil.setContentLength(raw, response.body().length);
        return raw;
    }

    /** Netty's own compressor would work on the event loop. */
    static Response compressed(Request request, Response response) {
        if (response.body().length < LEAST_COMPRESSED
                || !request.header("Accept-Encoding").orElse("").contains("gzip")) {
            return response;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(response.body());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return new Response(response.status(), response.headers(), bytes.toByteArray())
                .header("Content-Encoding", "gzip")
                .header("Vary", "Accept-Encoding");
    }
}
