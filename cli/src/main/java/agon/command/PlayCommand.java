package agon.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.clock.TimeControl;
import agon.definition.Budgets;
import agon.definition.Draft;
import agon.definition.Key;
import agon.exchange.ExportLine;
import agon.game.Game;
import agon.game.Hashes;
import agon.local.LocalArena;
import agon.match.Entrant;
import agon.match.MatchRecord;
import agon.match.Player;
import agon.match.Ply;
import agon.match.Setup;
import agon.match.Transcript;
import agon.report.Audience;
import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import agon.store.Store;
import agon.terminal.Commentary;
import agon.terminal.Person;
import com.google.auto.service.AutoService;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code agon play}. */
@AutoService(Subcommand.class)
@Command(name = "play", description = "Shows one match in the terminal, which you can play in or watch.")
public final class PlayCommand extends Subcommand {
    private static final String HUMAN = "human";

    @Mixin
    PositionOptions start;

    @Option(
            names = {"-a", "--agent"},
            paramLabel = "[NAME=]SPEC",
            description = "The players in seat order; 'human' is you. If there are too few, you take the first seat and"
                    + " champion any others.")
    List<String> agents = new ArrayList<>();

    @Option(names = "--move-time", paramLabel = "TIME", description = "The time for each move of an agent or program.")
    @Nullable
    String moveTime;

    @Option(names = "--seed", paramLabel = "N", description = "Fixes every random choice.")
    long seed = new SplittableRandom().nextLong();

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        History history = start.history(catalog());
        Game game = history.game();
        if (!history.faults().isEmpty()) {
            throw new BadInput("a match can't start after a forfeit: give a --ply below "
                    + history.faults().get(0).ply());
        }
        List<Entrant> seats = seats(game);
        try (LocalArena arena = new LocalArena(catalog(), 1)) {
            seats.forEach(entrant -> arena.check(game, entrant));
            try (Store store = start.database.open()) {
                Setup setup = setup(store.matches().reserve(1), history, seats);
                store.writer()
                        .saveUnrated(setup, play(arena, setup))
                        .toCompletableFuture()
                        .join();
                if (format.isJson()) {
                    out().println(new ExportLine(Audience.ORGANISER, false)
                            .of(store.matches().find(setup.id()).orElseThrow()));
                }
                out().flush();
                err().println("To see it again: agon replay " + setup.id() + " --db "
                        + PlayingCommand.shellWord(start.database.file));
            } catch (CompletionException failed) {
                throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
            }
        }
        return ExitCode.OK;
    }

    private MatchRecord play(LocalArena arena, Setup setup) {
        BufferedReader keyboard = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        Map<Integer, Player> people = new HashMap<>();
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            if (setup.seats().get(seat).kind() == Entrant.Kind.HUMAN) {
                people.put(seat, new Person(keyboard, err()));
            }
        }
        List<String> names = setup.seats().stream().map(Entrant::name).toList();
        Commentary commentary =
                new Commentary(setup.game(), setup.position(), names, 0, format.isJson() ? err() : out());
        MatchRecord record = arena.host(setup, people, arena.newShare(), new Transcript(commentary), false)
                .join();
        commentary.ended(record.scores());
        return record;
    }

    private Setup setup(long id, History history, List<Entrant> seats) {
        Game game = history.game();
        List<Integer> opening = history.plies().stream().map(Ply::move).toList();
        String position = history.position() != null || !opening.isEmpty() || start.match != null
                ? history.position()
                : game.drawPosition(new SplittableRandom(seed)).orElse(null);
        return new Setup(id, game, position, opening, seed, OptionalLong.of(Hashes.mix(seed)), seats);
    }

    private List<Entrant> seats(Game game) {
        if (agents.size() > game.seats()) {
            throw new BadInput(
                    game.spec() + " has " + game.seats() + " seats, but there are " + agents.size() + " agents");
        }
        List<String> specs = new ArrayList<>(agents);
        if (specs.size() < game.seats() && specs.stream().noneMatch(HUMAN::equalsIgnoreCase)) {
            specs.add(0, HUMAN);
        }
        specs.addAll(Collections.nCopies(game.seats() - specs.size(), "champion"));
        Draft draft = moveTime == null ? new Draft() : new Draft().set(Key.MOVE_TIME, moveTime);
        specs.forEach(draft::add);
        Budgets budgets = new Budgets(draft, game, catalog());
        List<Entrant> seats = new ArrayList<>();
        for (Draft.Entry entry : draft.entries()) {
            Spec spec = Spec.parse(entry.spec().text());
            String name = entry.name() != null ? entry.name() : spec.name();
            seats.add(
                    switch (Entrant.Kind.of(spec)) {
                        case HUMAN -> new Entrant(name, spec, Origin.HERE, TimeControl.NONE);
                        case REMOTE ->
                            throw new BadInput("a remote bot needs a server to connect to. Use 'agon serve'");
                        case AGENT, PROGRAM -> budgets.entrant(name, entry.spec());
                    });
        }
        return seats;
    }
}
