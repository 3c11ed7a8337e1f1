package agon.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.json.Json;
import agon.link.LineReader;
import agon.message.Forfeit;
import agon.message.Info;
import agon.message.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodecTest {
    private static final String MOVE = "{\"type\":\"move\",\"id\":7,\"move\":\"b2\"}";

    @Property(seed = "1")
    void everyMessageReadsBackFromOneLineWhateverItsText(@ForAll String text, @ForAll long number) throws BadMessage {
        List<String> texts = List.of(text, "a1");
        List<Forfeit> faults = List.of(new Forfeit(1, "crash", 3, text));
        Map<String, Object> state =
                Map.of("board", List.of(List.of(2, 0)), "more", Map.of(text, Arrays.asList(null, true, 0.5)));
        for (Message message : List.of(
                new Message.Hello(1, text, null, 3),
                new Message.Welcome(1, text, texts),
                new Message.Seek(text, null, 2),
                new Message.Start(number, text, 0, texts, text, texts, number),
                new Message.Turn(number, 1, text, 1, state, texts, List.of(), 100, 5L, faults),
                new Message.Move(number, text, new Info(3, -0.25, 99, "two\nlines")),
                new Message.Move(number, text, Info.NONE),
                new Message.Resign(number),
                new Message.End(number, 0, List.of(1.0 / 3, 2.0), "rules", texts, faults),
                new Message.Problem("stale_turn", text, number, null),
                new Message.Ping(),
                new Message.Pong())) {
            String line = Encoder.text(message);
            assertThat(line).doesNotContain("\n");
            assertThat(Decoder.read(line)).isEqualTo(message);
        }
    }

    @Property(seed = "1")
    void aStateIsWrittenAsJacksonWouldWriteIt(@ForAll String text, @ForAll long number, @ForAll boolean truth)
            throws IOException {
        Map<String, Object> state = Map.of(
                "all",
                Arrays.asList(text, "plain".repeat(200), "a\"\\", number, 0.25, truth, null, List.of(), Map.of()),
                "nested",
                Map.of(text, List.of(List.of(text))));
        assertThat(Encoder.text(new Message.Turn(1, 1, "", 0, state, List.of(), List.of(), 1, null, List.of())))
                .contains("\"state\":" + new String(Json.MAPPER.writeValueAsBytes(state), UTF_8) + ",");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFF{\"move\":\"b2\",\"id\":7,\"type\":\"move\"}",
                "  { \"type\": \"move\", \"id\": 7.0, \"move\": \"b2\", \"info\": null }  ",
                "{\"type\":\"move\",\"id\":7,\"move\":\"b2\",\"seat\":\"mine\",\"pv\":[{\"a\":1}]}",
                "{\"type\":\"move\",\"id\":7,\"move\":\"b2\",\"info\":{\"depth\":\"deep\",\"value\":1e999,\"nodes\":-1}}",
                "{\"type\":\"move\",\"id\":7,\"move\":\"b2\",\"info\":{\"depth\":NaN,\"value\":-Infinity,\"nodes\":Infinity}}"
            })
    void orderSpacingUnknownFieldsAndOddRemarksDoNotMatter(String line) throws BadMessage {
        assertThat(Decoder.read(line)).isEqualTo(Decoder.read(MOVE));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " ",
                "b2",
                "[]",
                "{}",
                "{'type':'ping'}",
                "{\"type\":\"ping\"",
                "{\"type\":\"ping\"} x",
                "{\"type\":\"ping\"}{\"type\":\"ping\"}",
                "{\"type\":\"dance\"}",
                "{\"type\":\"resign\",\"id\":Infinity}",
                "{\"type\":\"resign\",\"id\":NaN}",
                "{\"type\":\"move\",\"move\":\"b2\"}",
                "{\"type\":\"move\",\"id\":\"7\",\"move\":\"b2\"}",
                "{\"type\":\"move\",\"id\":7.5,\"move\":\"b2\"}",
                "{\"type\":\"move\",\"id\":18446744073709551623,\"move\":\"b2\"}",
                "{\"type\":\"move\",\"id\":7,\"move\":[1,1]}",
                "{\"type\":\"move\",\"id\":7,\"move\":\"b2\",\"move\":\"c3\"}",
                "{\"type\":\"hello\",\"protocol\":1,\"parallel\":0}",
                "{\"type\":\"hello\",\"protocol\":1,\"token\":secret}"
            })
    void anythingElseIsRefusedWithoutBeingRepeated(String line) {
        assertThatThrownBy(() -> Decoder.read(line))
                .isInstanceOf(BadMessage.class)
                .message()
                .doesNotContain("secret");
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> Decoder.read("{\"a\":" + "[".repeat(60_000))).hasMessageContaining("deeper than 32");
    }

    @Property(tries = 2000, seed = "1")
    void aDamagedLineIsReadOrRefusedAndNothingElse(@ForAll int place, @ForAll byte damage, @ForAll boolean cut) {
        byte[] line = MOVE.replace("}", ",\"info\":{\"value\":-1.5e3,\"pv\":[\"é\",null]}}")
                .getBytes(UTF_8);
        int at = Math.floorMod(place, line.length);
        line[at] = damage;
        try {
            assertThat(Decoder.read(line, 0, cut ? at + 1 : line.length)).isInstanceOf(Message.Move.class);
        } catch (BadMessage refused) {
            assertThat(refused.problem().code()).isEqualTo("bad_message");
        }
    }

    @Test
    void aTokenIsNeverPrinted() {
        assertThat(new Message.Hello(1, "alice", "secret", 1).toString()).doesNotContain("secret");
    }

    @Property(seed = "1", tries = 200)
    void linesAreTheSameHoweverTheyArrive(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> sent = random.ints(20, 0, 1 << random.nextInt(12))
                .mapToObj(length -> (length + ".").repeat(length).substring(0, length))
                .toList();
        InputStream trickle = new ByteArrayInputStream((String.join("\n", sent) + "\n").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                return super.read(into, offset, 1 + random.nextInt(length));
            }
        };
        LineReader lines = new LineReader(trickle, 2048);
        List<String> seen = new ArrayList<>();
        while (lines.next()) {
            seen.add(lines.text(2048));
        }
        assertThat(seen).isEqualTo(sent);
    }

    @Test
    void linesEndEitherWayAndTheLimitLeavesTheEndingOut() throws IOException {
        LineReader lines = new LineReader(new ByteArrayInputStream("abcd\r\n\nabcde\nab".getBytes(UTF_8)), 4);
        List<String> seen = new ArrayList<>();
        while (lines.next()) {
            seen.add(lines.isTooLong() ? "too long" : lines.text(9));
        }
        assertThat(seen).containsExactly("abcd", "", "too long", "ab");
    }
}
