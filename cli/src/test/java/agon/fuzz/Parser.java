package agon.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import agon.access.BotNames;
import agon.access.RosterFile;
import agon.agent.Catalog;
import agon.codec.BadMessage;
import agon.codec.Decoder;
import agon.codec.Encoder;
import agon.definition.Definer;
import agon.definition.TournamentFile;
import agon.exchange.ResultsFile;
import agon.exec.RulesReplies;
import agon.formula.Formula;
import agon.game.Game;
import agon.game.Moves;
import agon.game.State;
import agon.spec.BadInput;
import agon.spec.Durations;
import agon.spec.Origin;
import agon.spec.Settings;
import agon.spec.Spec;
import agon.store.PackedMatches;
import agon.submission.PackedSubmissions;
import agon.text.TextFiles;
import agon.twenty48.ntuple.PackedWeights;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Every parser that is written here, with valid inputs to start from. Whatever the bytes, a parser must refuse them
 * with {@link BadInput} or return something that works.
 */
enum Parser {
    SPEC(
            Parser::spec,
            "isolation:size=7x7,piece=knight,players=3,blocked=c2+a1",
            "isolation:slip=0.1 id:eval=min(own_moves,3),nodes=2e3",
            "tictactoe:size=4x4,k=3 mcts:exploration=0.5",
            "2048:spawn=adversary alphabeta:depth=2,eval=smooth",
            "jugs:capacities=4+3,start=0+0,goal=2+any,tap=true bfs",
            "sliding:size=4x4 astar:eval=manhattan"),
    FORMULA(Parser::formula, "own_moves - 2*opp_moves", "if(ply >= 1e1, -min(blanks, .5)^2, sqrt(abs(log(ply)))/0)"),
    POSITION(
            Parser::position,
            "isolation:size=3x3 ..#/0../.1.:1",
            "isolation:size=3x3,players=3,slip=0.1 2.#/0../.1.:0",
            "tictactoe X../.O./...",
            "2048 2,0,0,0/0,0,0,0/0,4,0,0/0,0,65536,65536",
            "sliding 1,2,5/3,4,0/6,7,8",
            "jugs 1,2",
            "sudoku 003020600900305001001806400008102900700000008006708200002609500800203009005010300"),
    DURATION(Parser::duration, "20ms", "1.5 s", "10m"),
    TOURNAMENT(
            Parser::tournament,
            "game: tictactoe\nclock: 1s+2ms\nsprt: [0, 10]\nagents:\n  A: random\n  B: id:depth=2\n",
            "{schedule: ladder, until: 2030-05-31 17:00, agents: [random, 'x=remote:a'], seed: 3, wait: 1m}"),
    MESSAGE(
            Parser::message,
            Stream.of(
                            "{'type':'hello','protocol':1,'name':'a','token':'t','parallel':2}",
                            "{'type':'seek','game':'tictactoe','opponent':'random','matches':2}",
                            "{'type':'move','id':1,'move':'b2','info':{'depth':9,'value':1.5,'nodes':1000}}",
                            "{'type':'turn','id':1,'match':1,'game':'g','seat':0,'state':{'board':[[2,null]]},"
                                    + "'legal':['a1'],'last':[],'timeMs':5}",
                            "{'type':'end','match':1,'seat':1,'scores':[0,1],'reason':'rules','last':['c3']}")
                    .map(line -> line.replace('\'', '"').getBytes(UTF_8))
                    .toList()),
    ROSTER(
            Parser::roster,
            "Student,ID,SIS Login ID\n  Points Possible,,\n\"Quill, Ada\",1,aq\n\"Student, Test\",9,\nTotal,,\n",
            "Class\n```\n| First name | Surname | Role |\n|--|--|--|\n| Wei | Li | |\n| Bo | Li | TA |\n```\n"),
    RESULTS(
            Parser::results,
            "[Event \"\\\"\"]\n[White \"p\"][Black \"q\"]\n[Result \"1-0\"]\n\n1. e4 {a\nb} (1. d4) ; c\n1-0\n[White \"q\"]\n*",
            "```\n{'game':'tictactoe','round':1,'players':['p','q'],'scores':[1,0],'faults':[{'seat':1,'reason':'time'}]}\n```",
            "white,black,score\np,q,.5\nq,bye,1E+00\nq,p,½-½\n",
            "Cup\nwhite;black;winner\np;q;p\nq;p;draw\nq;p;*\n"),
    OPENINGS(
            text -> starts("isolation", "openings", text),
            "#book\nCentre: 1. d4 {good} c2! 2.e5 # why\n{\"moves\":[\"a1\"]}\n",
            "{'all': [{'position': null, 'moves': ['a1']}, ['d4c2-e5'], 'b2 c3']}",
            "[Event \"book\"]\n\n1. d4 c2\n2. e5 *\n"),
    PUZZLES(
            text -> starts(text.contains("Grid") ? "sudoku" : "sliding", "positions", text),
            "3\n1. 1 2 5 3 4 0 6 7 8 3\n125340678\nNo 3\n|1|2|5|\n+-+-+\n3 4 _\n6,7,8\n",
            "[{'start': [[1,2,5],[3,4,0],[6,7,8]], 'goal': '012345678'}, {'position': [1,0,2,3,4,5,6,7,8]}]",
            "Grid 1\n" + "..3|.2.|6..\n900305001\n" + ",,,,,,,,\n".repeat(7) + "7," + "0".repeat(80) + "1 ED=1.2\n"),
    RULES(RulesReplies::read, RulesReplies.examples()),
    ZIP(PackedSubmissions::read, PackedSubmissions.examples()),
    MATCH(PackedMatches::read, PackedMatches.examples()),
    WEIGHTS(PackedWeights::read, PackedWeights.examples());

    private static final Catalog CATALOG = Catalog.bundled();

    @SuppressWarnings("ImmutableEnumChecker")
    private final Consumer<byte[]> reader;

    @SuppressWarnings("ImmutableEnumChecker")
    final List<byte[]> examples;

    Parser(Consumer<String> reader, String... examples) {
        this(
                bytes -> reader.accept(new String(bytes, UTF_8)),
                Stream.of(examples).map(text -> text.getBytes(UTF_8)).toList());
    }

    Parser(Consumer<byte[]> reader, List<byte[]> examples) {
        this.reader = reader;
        this.examples = examples;
    }

    /** Returns whether the bytes were accepted. */
    boolean read(byte[] bytes) {
        try {
            reader.accept(bytes);
            return true;
        } catch (BadInput refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
            return false;
        }
    }

    /** A game, then perhaps a space and an agent. */
    private static void spec(String text) {
        String[] parts = text.split(" ", 2);
        Game game = CATALOG.games().get(parts[0], Origin.NETWORK);
        assertThat(CATALOG.game(game.spec().toString()).spec()).isEqualTo(game.spec());
        playOn(game, game.start());
        if (parts.length == 2) {
            Spec agent = Spec.parse(parts[1]);
            var type = CATALOG.agentTypes().get(agent.name());
            if (type.suits(game)) {
                Spec full = Settings.read(agent, type.options(game, CATALOG), Origin.NETWORK)
                        .spec();
                assertThat(Settings.read(Spec.parse(full.toString()), type.options(game, CATALOG), Origin.NETWORK)
                                .spec())
                        .isEqualTo(full);
            }
        }
    }

    private static void formula(String text) {
        Set<String> features = Set.of("own_moves", "opp_moves", "ply", "blanks");
        String printed = Formula.parse(text, features).toString();
        assertThat(Formula.check(printed, features)).isEmpty();
        assertThat(Formula.parse(printed, features)).hasToString(printed);
    }

    /** A game, a space and a position. */
    private static void position(String text) {
        int space = text.indexOf(' ') + 1;
        Game game = CATALOG.games().get(text.substring(0, space), Origin.NETWORK);
        playOn(game, game.parse(text.substring(space)));
    }

    private static void playOn(Game game, State state) {
        for (int ply = 0; ply < 4 && state.seat() != State.OVER; ply++) {
            assertThat(game.view(state)).containsKey("board");
            state.play(Moves.legal(game, state)[0]);
        }
    }

    private static void duration(String text) {
        Duration duration = Durations.parse(text);
        assertThat(Durations.parse(Durations.format(duration))).isEqualTo(duration);
    }

    private static void tournament(String text) {
        new Definer(CATALOG).define(TournamentFile.parse(text, "fuzz", Origin.NETWORK));
    }

    private static void roster(String text) {
        assertThat(inFile(text, file -> TextFiles.read(file, in -> RosterFile.read(in, List.of(), Set.of())))
                        .students())
                .isNotEmpty()
                .allMatch(student -> student.name().equals(BotNames.checked(student.name())));
    }

    private static void results(String text) {
        assertThat(inFile(text, file -> ResultsFile.rate(file, CATALOG.games())).standings())
                .isNotEmpty();
    }

    private static void starts(String spec, String key, String text) {
        Game game = CATALOG.game(spec);
        String yaml = "{game: %s, agents: [random, random], %s: '%s'}";
        inFile(
                        text,
                        file -> new Definer(CATALOG)
                                .define(TournamentFile.parse(yaml.formatted(spec, key, file), "fuzz", Origin.HERE)))
                .openings()
                .forEach(start -> playOn(game, Moves.reach(game, start.position(), start.moves())));
    }

    private static <T> T inFile(String text, Function<Path, T> reading) {
        try {
            Path file = Files.writeString(Files.createTempFile("fuzz", null), text);
            try {
                return reading.apply(file);
            } finally {
                Files.delete(file);
            }
        } catch (IOException unusable) {
            throw new UncheckedIOException(unusable);
        }
    }

    private static void message(byte[] line) {
        try {
            assertThat(Encoder.text(Decoder.read(line, 0, line.length))).doesNotContain("\n");
        } catch (BadMessage refusal) {
            throw new BadInput(refusal.getMessage(), refusal);
        }
    }
}
