package agon.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** RFC 6455, byte by byte. The frames here are masked with zeros, so their content can be read. */
class WebSocketTest extends Stage {
    private static final int TEXT = 1;
    private static final int CLOSE = 8;
    private static final int PONG = 10;
    private static final String KEY = "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n";

    private Socket socket;
    private DataInputStream in;

    @BeforeEach
    void connect() throws IOException {
        serve();
        socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort());
        socket.setSoTimeout(30_000);
        in = new DataInputStream(socket.getInputStream());
    }

    @AfterEach
    void disconnect() throws IOException {
        socket.close();
    }

    @ParameterizedTest
    @CsvSource({"99", "8"})
    void anotherVersionIsToldWhichOneIsSpoken(int version) throws IOException {
        assertThat(shakeHands("/bot", KEY, version))
                .contains(" 426 ")
                .containsIgnoringCase("Sec-WebSocket-Version: 13");
    }

    @Test
    void aHandshakeWithNoKeyIsRefused() throws IOException {
        assertThat(shakeHands("/bot", "", 13)).contains(" 400 ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            invalid UTF-8         | /bot       | 8182 00000000 c328                | 1007
            invalid UTF-8         | /live/home | 8182 00000000 c328                | 1007
            split invalid UTF-8   | /bot       | 0181 00000000 c3 8081 00000000 28 | 1007
            no mask               | /bot       | 8101 41                           | 1002
            a reserved opcode     | /bot       | 8380 00000000                     | 1002
            a stray continuation  | /bot       | 8080 00000000                     | 1002
            a reserved close code | /bot       | 8882 00000000 03ed                | 1002
            a megabyte            | /bot       | 81ff 0000000000100000 00000000    | 1009
            a client's own close  | /bot       | 8882 00000000 0fa0                | 4000
            """)
    void theCloseCodeSaysWhatWasWrong(String what, String path, String hex, int code) throws IOException {
        assertThat(shakeHands(path, KEY, 13)).contains(" 101 ", "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
        send(hex);
        assertThat(closeCode()).as(what).isEqualTo(code);
    }

    @Test
    void aPingIsAnsweredAndAMessageMayComeInFragments() throws IOException {
        shakeHands("/bot", KEY, 13);
        send("0181 00000000 7b 8982 00000000 6869 8081 00000000 7d");
        assertThat(await(PONG)).asString(UTF_8).isEqualTo("hi");
        assertThat(await(TEXT)).asString(UTF_8).contains("type", "is missing");
    }

    @ParameterizedTest
    @CsvSource({"/bot", "/live/home"})
    void aFloodOfPingsIsAViolationOfPolicy(String path) throws IOException {
        shakeHands(path, KEY, 13);
        send("8980 00000000".repeat(10_000));
        assertThat(closeCode()).isEqualTo(1008);
    }

    @Test
    void aServerThatStopsSaysThatItIsGoingAway() throws IOException {
        shakeHands("/bot", KEY, 13);
        server.close();
        assertThat(closeCode()).isEqualTo(1001);
    }

    private String shakeHands(String path, String key, int version) throws IOException {
        String request = "GET " + path + " HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                + key + "Sec-WebSocket-Version: " + version + "\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(UTF_8));
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            head.append((char) in.readUnsignedByte());
        }
        return head.toString();
    }

    private void send(String hex) throws IOException {
        socket.getOutputStream().write(HexFormat.of().parseHex(hex.replace(" ", "")));
    }

    private int closeCode() throws IOException {
        return Integer.parseInt(HexFormat.of().formatHex(await(CLOSE), 0, 2), 16);
    }

    /** The content of the next frame of this kind. */
    private byte[] await(int opcode) throws IOException {
        while (true) {
            int kind = in.readUnsignedByte() & 0xF;
            int length = in.readUnsignedByte();
            byte[] content = in.readNBytes(length == 126 ? in.readUnsignedShort() : length);
            if (kind == opcode) {
                return content;
            }
        }
    }
}
