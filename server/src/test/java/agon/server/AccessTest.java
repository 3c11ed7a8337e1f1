package agon.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AccessTest extends Stage {
    @Test
    void aTokenDecidesTheNameAndIsNotInTheDatabase() throws Exception {
        String token = register("Alice");
        serve();
        Wire bot = tcp().greet("'name':'bob','token':'" + token + "'");
        assertThat(bot.next("welcome").get("name").asText()).isEqualTo("Alice");
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                assertThat(Files.readString(file, ISO_8859_1)).doesNotContain(token.substring(5));
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        'name':'ALICE'               | unauthorized
        'name':'carol','token':'abc' | unauthorized
        'name':' Bob'                | name_taken
        'name':'random'              | name_taken
        'name':'a\\u001b[2Jb'        | bad_message
        'name':'al\\u200bice'        | bad_message
        'name':'al\\u200dice'        | unauthorized
        'name':'*'                   | bad_message
        'parallel':257               | bad_message
        """)
    void aHelloThatCannotBeAcceptedIsToldWhyAndDropped(String fields, String code) throws Exception {
        register("alice");
        serve();
        Wire bob = guest("bob");
        tcp().greet(fields).refusal(code);
        webSocket("").greet(fields).refusal(code);
        bob.sync();
    }

    @Test
    void helloComesFirstAndInAKnownProtocol() throws Exception {
        serve();
        Wire bot = tcp().seek("'game':'tictactoe'");
        assertThat(bot.error("bad_message")).contains("hello comes first");
        bot.send("{'type':'hello','protocol':2}").refusal("unsupported_protocol");
    }

    @Test
    void aGuestThatHangsUpHasItsNameAgainAtOnce() throws Exception {
        serve();
        for (int i = 0; i < 30; i++) {
            guest("alice").close();
        }
        guest("alice").sync();
    }

    @Test
    void revokingDisconnectsAndANewTokenReplacesTheOld() throws Exception {
        String old = register("alice");
        serve();
        Wire bot = bot(old);
        accounts.revoke(List.of("Alice"));
        tcp().greet("'name':'alice'").refusal("unauthorized");
        String fresh = register("alice");
        assertThat(bot.refusal("unauthorized")).contains("revoked");
        tcp().greet("'token':'" + old + "'").refusal("unauthorized");
        bot(fresh).sync();
    }

    @Test
    void aPersonWithHerBotsTokenLeavesTheBotAloneAndGoesWhenItIsRevoked() throws Exception {
        String token = register("ada");
        serve();
        Wire bot = bot(token);
        Wire person = webSocket("?human").greet("'token':'" + token + "'");
        assertThat(person.next("welcome").get("name").asText()).isEqualTo("ada (in person)");
        bot.sync();
        accounts.revoke(List.of("ada"));
        person.refusal("unauthorized");
    }

    @Test
    void registeringANamePutsOutTheGuestThatHasIt() throws Exception {
        serve();
        Wire guest = guest("alice");
        bot(register("alice")).sync();
        assertThat(guest.refusal("unauthorized")).contains("registered");
    }

    @Test
    void behindAProxyOnlyTokensAreAdmittedUnlessGuestsAreAskedFor() throws Exception {
        String token = register("alice");
        serve(new ServerSettings("127.0.0.1", 0, 0, false, List.of("agon.example"), null));
        tcp().greet("'name':'bob'").refusal("unauthorized");
        webSocket("").greet("'name':'bob'").refusal("unauthorized");
        webSocket("", "Origin", "https://agon.example").hello("'token':'" + token + "'");
        assertThat(statusFor("Host: Agon.example:443")).isEqualTo(200);
        server.close();
        serve(new ServerSettings("127.0.0.1", 0, 0, true, List.of("agon.example"), null));
        guest("bob");
    }

    @Test
    void aProxyThatNobodyDeclaredBringsNoGuests() throws Exception {
        serve();
        webSocket("", "X-Forwarded-For", "192.0.2.1").greet("'name':'bob'").refusal("unauthorized");
        assertThat(statusFor("Host: agon.example")).isEqualTo(403);
        assertThat(statusFor("Host: 127.0.0.1.example")).isEqualTo(403);
        assertThat(statusFor("Host: localhost:9000")).isEqualTo(200);
    }

    @Test
    void onlyTheServersOwnPagesMayConnect() throws Exception {
        serve();
        webSocket("", "Origin", server.url()).hello("'name':'bob'");
        for (String origin : List.of("https://elsewhere.example", "http://127.0.0.1:1", "null")) {
            assertThatThrownBy(() -> webSocket("", "Origin", origin))
                    .hasCauseInstanceOf(WebSocketHandshakeException.class);
        }
    }

    @Test
    void aBrowsersPostToTheBotPortIsNotTakenForAGuest() throws Exception {
        serve();
        Wire browser = tcp().send("POST / HTTP/1.1\r\nHost: localhost\r\n\r\n{'type':'hello','protocol':1}");
        assertThat(browser.refusal("bad_message")).contains("HTTP");
    }

    /** Java's own client won't send a Host of the caller's choice. */
    private int statusFor(String header) throws Exception {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(server.url()).getPort())) {
            socket.getOutputStream().write(("GET /healthz HTTP/1.0\r\n" + header + "\r\n\r\n").getBytes(ISO_8859_1));
            return Integer.parseInt(new String(socket.getInputStream().readAllBytes(), ISO_8859_1).substring(9, 12));
        }
    }
}
