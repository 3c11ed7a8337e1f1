package agon.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.codec.Decoder;
import agon.codec.Encoder;
import agon.message.ErrorCode;
import agon.message.Info;
import agon.message.Message;
import agon.spec.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The test plays the server's part, line by line. */
class ClientTest {
    private static final Message.Hello HELLO = new Message.Hello(1, "alice", "secret", 1);

    private ServerSocket listener;
    private FutureTask<Void> playing;
    private Socket socket;
    private BufferedReader lines;

    @BeforeEach
    void seekThreeMatches() throws IOException {
        listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Server server = Server.at("127.0.0.1:" + listener.getLocalPort());
        playing = new FutureTask<>(() -> {
            new Client(server, HELLO, new Message.Seek("tictactoe", null, 3), line -> {})
                    .play(Bot.moving(turn -> turn.legal().get(0)));
            return null;
        });
        new Thread(playing).start();
    }

    @AfterEach
    void stop() throws IOException {
        playing.cancel(true);
        listener.close();
        if (socket != null) {
            socket.close();
        }
    }

    @Test
    void afterALostConnectionItFinishesItsMatchAndSeeksOnlyWhatIsLeft() throws Exception {
        accept();
        welcome();
        assertThat(hear()).isEqualTo(new Message.Seek("tictactoe", null, 3));
        say(start(1), end(1), start(2));
        socket.close();

        accept();
        say(Message.Problem.of(ErrorCode.NAME_TAKEN, "its old connection lingers"));
        socket.close();

        accept();
        welcome(start(2));
        assertThat(hear()).isEqualTo(new Message.Seek("tictactoe", null, 1));
        socket.getOutputStream().write("{\"type\":\"news\"}\n".getBytes(UTF_8));
        say(new Message.Turn(7, 2, "tictactoe", 0, Map.of(), List.of("c3"), List.of(), 100, null, List.of()));
        assertThat(hear()).isEqualTo(new Message.Move(7, "c3", Info.NONE));
        say(end(2), start(3), end(3));
        playing.get();
    }

    @Test
    void itDoesNotFightAConnectionThatReplacedIt() throws Exception {
        accept();
        welcome();
        say(Message.Problem.of(ErrorCode.REPLACED, "elsewhere"));
        assertThatThrownBy(playing::get).hasCauseInstanceOf(BadInput.class).hasMessageContaining("replaced");
    }

    @Test
    void aPortThatSpeaksSomethingElseIsBadInput() throws Exception {
        accept();
        socket.getOutputStream().write("HTTP/1.1 400 Bad Request\r\n".getBytes(UTF_8));
        assertThatThrownBy(playing::get).hasMessageContaining("no Agon server answers");
    }

    @Test
    void aUrlGetsTheUsualPortOrPathAndAWrongOneIsRefused() {
        assertThat(Server.at("TCP://localhost")).hasToString("tcp://localhost:7070");
        assertThat(Server.at("ws://[::1]:8080/")).hasToString("ws://[::1]:8080/bot");
        for (String wrong : List.of("http://localhost", "tcp://", "tcp://localhost:99999", "a b")) {
            assertThatThrownBy(() -> Server.at(wrong)).isInstanceOf(BadInput.class);
        }
    }

    private void accept() throws Exception {
        socket = listener.accept();
        lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        assertThat(hear()).isEqualTo(HELLO);
    }

    private void welcome(Message... unfinished) throws Exception {
        say(new Message.Welcome(1, "alice", List.of()));
        say(unfinished);
        assertThat(hear()).isEqualTo(new Message.Ping());
        say(new Message.Pong());
    }

    private Message hear() throws Exception {
        return Decoder.read(lines.readLine());
    }

    private void say(Message... messages) throws IOException {
        for (Message message : messages) {
            socket.getOutputStream().write((Encoder.text(message) + "\n").getBytes(UTF_8));
        }
    }

    private static Message start(long match) {
        return new Message.Start(match, "tictactoe", 0, List.of("alice", "bo"), null, List.of(), 7);
    }

    private static Message end(long match) {
        return new Message.End(match, 0, List.of(1.0, 0.0), "rules", List.of(), List.of());
    }
}
