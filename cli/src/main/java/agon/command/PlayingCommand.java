package agon.command;

import agon.command.ArenaOptions.Venue;
import agon.definition.Definition;
import agon.game.RulesFailure;
import agon.run.Forecast;
import agon.run.Run;
import agon.run.RunListener;
import agon.spec.BadInput;
import agon.store.Claim;
import agon.store.Status;
import agon.store.Store;
import agon.terminal.Interruption;
import agon.terminal.OutOfMemory;
import agon.terminal.Progress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;

/** What the commands that play a tournament share: check the entrants, play, and print the leaderboard however it ends. */
abstract class PlayingCommand extends Subcommand {
    private static final int PROGRESS_MILLIS = 200;

    @Mixin
    DatabaseOption database = new DatabaseOption();

    @Mixin
    ReportOption report;

    @Mixin
    ArenaOptions arenas;

    /** The message ends in a {@code serve} command, to which this adds the user's own options. */
    final BadInput noServer(String advice) {
        return new BadInput("remote bots, ladders and submitted:* need a server. " + advice + sharedOptions());
    }

    final int play(Store store, Claim claim, Venue venue) throws InterruptedException {
        Run run = new Run(store, claim, catalog(), venue.arena(), RunListener.NONE);
        Interruption interruption = new Interruption(run::stop);
        try (interruption) {
            run.start();
            Status status =
                    await(run, store.tournaments().get(claim.tournament()).definition());
            print(store, claim.tournament());
            if (status != Status.FINISHED) {
                err().println("Interrupted. To play the rest: " + resumeCommand(claim.tournament()));
            }
            return status == Status.FINISHED ? ExitCode.OK : ExitCode.SOFTWARE;
        } catch (ExecutionException failed) {
            OutOfMemory.exitIfCauseOf(failed);
            err().println("agon: "
                    + Objects.requireNonNullElse(failed.getCause(), failed).getMessage());
            if (!store.isLost()) {
                err().println("The matches so far are stored. To play the rest: " + resumeCommand(claim.tournament()));
            }
            LoggerFactory.getLogger(Run.class).debug("The run failed", failed);
            boolean isTheUsers = failed.getCause() instanceof BadInput || failed.getCause() instanceof RulesFailure;
            return isTheUsers ? ExitCode.USAGE : ExitCode.SOFTWARE;
        }
    }

    final void print(Store store, long id) {
        out().print(report.render(store, id, null));
        out().flush();
    }

    /** Quoted for a shell, so that a command that is printed can be pasted. */
    static String shellWord(Path path) {
        return shellWord(path.toAbsolutePath().normalize().toString());
    }

    private static String shellWord(String text) {
        return text.matches("[\\w./:@-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }

    private String resumeCommand(long id) {
        return "agon resume " + id + sharedOptions();
    }

    /** What another command needs to go on with the same database, workers and plug-ins. */
    private String sharedOptions() {
        return " --db " + shellWord(database.file)
                + arenas.given().stream().map(word -> " " + shellWord(word)).collect(Collectors.joining())
                + plugins.stream().map(jar -> " --plugin " + shellWord(jar)).collect(Collectors.joining());
    }

    private Status await(Run run, Definition definition) throws InterruptedException, ExecutionException {
        Forecast forecast = new Forecast(definition, run.played(), run.planned());
        long began = System.nanoTime();
        try (Progress progress = new Progress("Matches", run.played(), run.planned())) {
            while (true) {
                try {
                    return run.done().get(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillPlaying) {
                    progress.show(run.played(), run.remark());
                    forecast.observe(Duration.ofNanos(System.nanoTime() - began), run.played())
                            .filter(left -> !progress.isShown())
                            .ifPresent(left -> err().println(
                                            "At this pace, the rest will take about " + Forecast.roughly(left) + "."));
                }
            }
        }
    }
}
