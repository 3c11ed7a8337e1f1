package agon.bot;

import static agon.match.Setups.CATALOG;
import static agon.match.Setups.RANDOM;
import static org.assertj.core.api.Assertions.assertThat;

import agon.clock.FakeTime;
import agon.clock.TimeControl;
import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.codec.Encoder;
import agon.game.Game;
import agon.json.Json;
import agon.link.Link;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.Setups;
import agon.match.Transcript;
import agon.message.ErrorCode;
import agon.message.Info;
import agon.message.Message;
import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchemaTest {
    private static final Path DOCS = Path.of("../docs");
    private static final Pattern EXAMPLE = Pattern.compile("\\{\"type\":[^`\\n]*}");

    private static JsonNode definitions;
    private static Schema schema;

    @BeforeAll
    static void load() throws IOException {
        JsonNode document =
                Json.MAPPER.readTree(DOCS.resolve("protocol.schema.json").toFile());
        definitions = document.get("$defs");
        schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(document);
    }

    @Test
    void everyExampleInTheDocumentationFitsAndCanBeRead() throws IOException, BadMessage {
        List<String> examples = new ArrayList<>();
        try (Stream<Path> docs = Files.list(DOCS);
                Stream<Path> root = Files.list(DOCS.getParent())) {
            for (Path page : Stream.concat(docs, root)
                    .filter(file -> file.toString().endsWith(".md"))
                    // A game's rules speak another protocol than bots do.
                    .filter(file -> !file.endsWith("rules-protocol.md"))
                    .toList()) {
                EXAMPLE.matcher(Files.readString(page)).results().forEach(found -> examples.add(found.group()));
            }
        }
        assertThat(examples).hasSizeGreaterThanOrEqualTo(10);
        for (String example : examples) {
            assertFits(example);
            assertFits(Encoder.text(Decoder.read(example)));
        }
    }

    @Test
    void everyErrorCodeIsInTheSchemaAndTheDocumentation() throws IOException {
        for (ErrorCode code : ErrorCode.values()) {
            assertFits(Encoder.text(Message.Problem.of(code, "why")));
            assertThat(DOCS.resolve("protocol.md")).content().contains("`" + code + "`");
        }
    }

    @Test
    void aMessageWithAFieldMissingOrOfTheWrongTypeDoesNotFit() throws IOException {
        assertThat(schema.validate(Json.MAPPER.readTree("{\"type\":\"move\",\"id\":1}")))
                .isNotEmpty();
        assertThat(schema.validate(Json.MAPPER.readTree("{\"type\":\"resign\",\"id\":\"1\"}")))
                .isNotEmpty();
    }

    /** The bot plays a few moves, pings, repeats itself, and ends with an illegal move. */
    @ParameterizedTest
    @ValueSource(strings = {"tictactoe:size=5x5,k=5", "isolation:players=3,slip=0.1", "2048", "2048:spawn=adversary"})
    void everyMessageSentFits(String spec) throws IOException {
        Game game = CATALOG.game(spec);
        Queue<Message> sent = new ArrayDeque<>();
        Link link = new Link() {
            @Override
            public void send(Message message) {
                sent.add(message);
            }

            @Override
            public void close() {}
        };
        Conversation bot = new Conversation(new FakeTime(), new Conversation.Listener() {});
        bot.attach(link, new Message.Welcome(Message.PROTOCOL, "alice", List.of("random")), 1);
        List<Entrant> seats = new ArrayList<>(Collections.nCopies(game.seats(), RANDOM));
        seats.set(0, Setups.entrant("remote:alice", TimeControl.clock(Duration.ofSeconds(9), Duration.ofMillis(5))));
        try (LocalArena arena = new LocalArena(CATALOG, 1)) {
            var match = arena.host(
                    Setups.setup(1, game, seats.toArray(Entrant[]::new)),
                    Map.of(0, bot.reserve(CompletableFuture.completedFuture(null))),
                    arena.newShare(),
                    new Transcript(),
                    false);
            for (Message message = sent.poll(); message != null; message = sent.poll()) {
                assertFits(Encoder.text(message));
                if (message instanceof Message.Turn turn) {
                    String move = turn.id() < 3 ? turn.legal().get(0) : "nowhere";
                    bot.receive(link, new Message.Ping());
                    bot.receive(link, new Message.Move(turn.id(), move, Info.NONE));
                    bot.receive(link, new Message.Move(turn.id(), move, Info.NONE));
                }
            }
            assertThat(match.join().faults()).hasSize(1);
        }
    }

    /** Stricter than the schema, which must allow fields that it doesn't know. */
    private static void assertFits(String line) throws IOException {
        JsonNode message = Json.MAPPER.readTree(line);
        assertThat(schema.validate(message)).as(line).isEmpty();
        JsonNode known = definitions.get(message.get("type").asText()).get("properties");
        message.fieldNames()
                .forEachRemaining(
                        field -> assertThat(known.has(field)).as(field).isTrue());
    }
}
