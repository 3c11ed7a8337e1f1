package agon.job;

import agon.clock.TimeControl;
import agon.fingerprint.Fingerprinter;
import agon.match.Entrant;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.RulesCommand;
import agon.spec.Spec;
import agon.submission.Submission;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Matches of one game, for one worker to play.
 *
 * @param rules the program that is the game, if one is
 * @param files the digest of each file that the game or a bundled agent names, by its path on the coordinator
 */
public record Job(
        Build build,
        Map<String, String> files,
        String game,
        @Nullable Player rules,
        List<Player> players,
        List<Task> matches) {

    /** An {@link Entrant}, with its times in nanoseconds, and the digests of its files if it is a program. */
    public record Player(
            String name,
            String spec,
            @Nullable String folder,
            Map<String, String> files,
            TimeControl.Mode mode,
            long time,
            long increment,
            long grace,
            long lag) {

        static Player of(Entrant entrant, Fingerprinter fingerprinter) {
            TimeControl control = entrant.time();
            boolean isProgram = entrant.kind() == Entrant.Kind.PROGRAM;
            return new Player(
                    entrant.name(),
                    entrant.spec().toString(),
                    isProgram ? entrant.origin().resolve("").toString() : null,
                    isProgram ? fingerprinter.files(entrant) : Map.of(),
                    control.mode(),
                    control.time().toNanos(),
                    control.increment().toNanos(),
                    control.grace().toNanos(),
                    control.lag().toNanos());
        }

        public Entrant entrant(Spec localSpec, Origin origin) {
            TimeControl control = new TimeControl(
                    mode,
                    Duration.ofNanos(time),
                    Duration.ofNanos(increment),
                    Duration.ofNanos(grace),
                    Duration.ofNanos(lag));
            return new Entrant(name, localSpec, origin, control);
        }
    }

    /** A {@link Setup}, whose seats are places in the job's list of players. */
    public record Task(
            long id,
            @Nullable String position,
            List<String> opening,
            long seed,
            long chanceSeed,
            List<Integer> seats) {}

    /** Every set-up must have the same game, and a seed for chance. */
    public static Job of(Build build, List<Setup> setups, Fingerprinter fingerprinter) {
        List<Entrant> entrants = setups.stream()
                .flatMap(setup -> setup.seats().stream())
                .distinct()
                .toList();
        List<Task> tasks = new ArrayList<>();
        for (Setup setup : setups) {
            List<Integer> seats = setup.seats().stream().map(entrants::indexOf).toList();
            long chance = setup.chanceSeed().orElseThrow();
            tasks.add(new Task(
                    setup.id(),
                    setup.position(),
                    setup.opening().stream().map(setup.game()::name).toList(),
                    setup.seed(),
                    chance,
                    seats));
        }
        Spec game = setups.get(0).game().spec();
        Player rules = RulesCommand.of(game)
                .map(command -> Player.of(Entrant.of(command), fingerprinter))
                .orElse(null);
        Map<String, String> files = rules == null ? fingerprinter.files(game) : new TreeMap<>();
        entrants.stream()
                .filter(entrant -> entrant.kind() == Entrant.Kind.AGENT)
                .forEach(agent -> files.putAll(fingerprinter.files(agent)));
        List<Player> players = entrants.stream()
                .map(entrant -> Player.of(entrant, fingerprinter))
                .toList();
        return new Job(build, files, game.toString(), rules, players, tasks);
    }

    /** The submissions that play in these matches. */
    public static List<Submission> submissions(List<Setup> setups) {
        return setups.stream()
                .flatMap(setup -> setup.seats().stream())
                .map(Entrant::spec)
                .distinct()
                .flatMap(spec -> Submission.of(spec).stream())
                .toList();
    }
}
