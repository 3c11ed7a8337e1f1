package agon.command;

import agon.access.BotNames;
import agon.feedback.Feedback;
import agon.report.Audience;
import agon.report.Grade;
import agon.report.Gradebook;
import agon.report.Reporter;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.store.PrivateFiles;
import agon.store.Store;
import agon.terminal.Progress;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code agon feedback}. */
@AutoService(Subcommand.class)
@Command(
        name = "feedback",
        description = "Writes a private report for each student: result, build log, forfeits and lost matches.",
        customSynopsis = "agon feedback [OPTIONS] [ID] DIR")
public final class FeedbackCommand extends Subcommand {
    /** In characters, each of which may take four of the 255 bytes that a file's name may have. */
    private static final int LONGEST_FILE_NAME = 60;

    @Parameters(
            arity = "1..2",
            paramLabel = "[ID] DIR",
            hideParamSyntax = true,
            description = "The tournament (default: the latest), and the folder for the reports.")
    List<String> arguments;

    @Option(
            names = "--reviews",
            paramLabel = "N",
            converter = ReviewCount.class,
            description = "How many lost matches each report reviews (default: 5).")
    int reviews = 5;

    @Option(
            names = "--time",
            converter = Converters.Time.class,
            paramLabel = "TIME",
            description = "The time for each review (default: 200ms). More time proves more moves.")
    Duration time = Duration.ofMillis(200);

    @Mixin
    DatabaseOption database;

    @Mixin
    FormatOption format;

    @Override
    public Integer call() {
        if (time.isZero()) {
            throw new BadInput("--time must be more than 0");
        }
        Long id = arguments.size() == 1 ? null : Numbers.whole("ID", arguments.get(0), 1, Long.MAX_VALUE);
        Path folder = Path.of(arguments.get(arguments.size() - 1));
        try (Store store = database.openExisting()) {
            Reporter reporter =
                    new Reporter(store, DatabaseOption.choose(store, id).id());
            Gradebook gradebook = Gradebook.of(store, reporter.report(Audience.ORGANISER));
            Feedback feedback = new Feedback(store, gradebook, catalog(), reviews, time);
            Map<Path, Grade> files = files(folder, gradebook.grades());
            try (Progress progress = new Progress("Reports", 0, files.size())) {
                AtomicLong written = new AtomicLong();
                List.copyOf(files.entrySet()).parallelStream().forEach(file -> {
                    write(file.getKey(), feedback.html(file.getValue()));
                    synchronized (progress) {
                        progress.show(written.incrementAndGet(), "");
                    }
                });
            }
            List<Map<String, String>> json = files.entrySet().stream()
                    .map(file -> Map.of(
                            "name",
                            file.getValue().name(),
                            "file",
                            file.getKey().toString()))
                    .toList();
            format.print(
                    out(),
                    json,
                    () -> "Wrote " + files.size() + " private reports on tournament " + reporter.id() + " to " + folder
                            + ".");
            return ExitCode.OK;
        }
    }

    /** Names that every system allows, and that differ even where letter case and the encoding of accents don't count. */
    private static Map<Path, Grade> files(Path folder, List<Grade> grades) {
        Map<Path, Grade> files = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        // In order of name, so that a student's file doesn't change with the standings.
        for (Grade grade :
                grades.stream().sorted(Comparator.comparing(Grade::name)).toList()) {
            String wish = fileName(grade.name());
            String name = wish;
            for (int twin = 2; !taken.add(BotNames.key(name)); twin++) {
                name = wish + " (" + twin + ")";
            }
            files.put(folder.resolve(name + ".html"), grade);
        }
        return files;
    }

    private static String fileName(String name) {
        CharsetEncoder system =
                Charset.forName(System.getProperty("sun.jnu.encoding", "UTF-8")).newEncoder();
        return name.codePoints()
                .limit(LONGEST_FILE_NAME)
                .mapToObj(Character::toString)
                .map(letter -> system.canEncode(letter) ? letter : "_")
                .collect(Collectors.joining())
                .replaceAll("[^\\p{L}\\p{M}\\p{N} ,&#@+=()._-]|^[.-]", "_")
                .replaceFirst("(?i)^(con|prn|aux|nul|com\\d|lpt\\d)(?=\\.|$)", "$1_");
    }

    private static void write(Path file, String html) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.deleteIfExists(file);
            PrivateFiles.create(file);
            Files.write(file, html.getBytes(StandardCharsets.UTF_8));
        } catch (IOException unwritable) {
            throw new BadInput(
                    file + " can't be written. It must be in a folder that you can write to, with room", unwritable);
        }
    }

    static final class ReviewCount extends Converters.Range {
        ReviewCount() {
            super(0, 1000);
        }
    }
}
