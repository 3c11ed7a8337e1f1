package agon.process;

import agon.spec.BadInput;
import agon.spec.Origin;
import agon.spec.Spec;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The command line of an {@code exec:} spec. No shell ever sees it.
 *
 * @param words of which the first is the program's absolute path
 */
public record Command(List<String> words, Path folder) {

    /** Throws {@link BadInput} if there is no such program. */
    public static Command of(Spec spec, Origin origin) {
        return of(split(spec.argument()), origin);
    }

    public static Command of(List<String> line, Origin origin) {
        return of(line, origin, ProgramSearch.OF_THIS_MACHINE);
    }

    static Command of(List<String> line, Origin origin, ProgramSearch search) {
        Path folder = origin.resolve("");
        if (!Files.isDirectory(folder)) {
            throw new BadInput("the folder " + folder + " doesn't exist");
        }
        List<String> words = new ArrayList<>(line);
        if (words.isEmpty()) {
            throw new BadInput("exec: needs a command, as in exec:python3 bot.py");
        }
        String name = words.get(0);
        Path local = origin.resolve(name);
        if (search.isWindows() && ProgramSearch.hasExtension(local.toFile(), ".py") && Files.isRegularFile(local)) {
            // Windows knows no #! line.
            words.add(0, "python3");
            return of(words, origin, search);
        }
        boolean isPath = name.contains("/") || name.contains(File.separator);
        Path program = (isPath ? Optional.<Path>empty() : search.onPath(name))
                .or(() -> search.at(local.toFile()))
                .orElseThrow(() -> missing(name, local, isPath && words.size() > 1));
        if (hasWindowsLineEnds(program)) {
            throw new BadInput(program + " has Windows line ends, so its #! line names no program. Save it with LF");
        }
        words.set(0, program.toString());
        return new Command(List.copyOf(words), folder);
    }

    /** Splits at white space. Single or double quotes group words, and a backslash is an ordinary character. */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean inWord = false;
        for (int i = 0; i <= line.length(); i++) {
            char next = i < line.length() ? line.charAt(i) : ' ';
            if (next == '"' || next == '\'') {
                int close = line.indexOf(next, i + 1);
                if (close < 0) {
                    throw new BadInput("in " + BadInput.quote(line) + ", the " + next + " is never closed");
                }
                word.append(line, i + 1, close);
                i = close;
            } else if (!Character.isWhitespace(next)) {
                word.append(next);
            } else if (inWord) {
                words.add(word.toString());
                word.setLength(0);
            }
            inWord = !Character.isWhitespace(next);
        }
        return words;
    }

    public static Optional<Path> onPath(String name) {
        return ProgramSearch.OF_THIS_MACHINE.onPath(name);
    }

    /** Writes the command as a line that {@link #of} reads back. */
    @Override
    public String toString() {
        return join(words);
    }

    /** Writes words as a line that {@link #split} reads back. */
    public static String join(List<String> words) {
        return words.stream().map(Command::quoted).collect(Collectors.joining(" "));
    }

    private static String quoted(String word) {
        boolean plain =
                !word.isEmpty() && word.chars().noneMatch(c -> Character.isWhitespace(c) || c == '"' || c == '\'');
        return plain ? word : '"' + word.replace("\"", "\"'\"'\"") + '"';
    }

    private static boolean hasWindowsLineEnds(Path program) {
        try (InputStream in = Files.newInputStream(program)) {
            return new String(in.readNBytes(256), StandardCharsets.ISO_8859_1).matches("(?s)#![^\n]*\r\n.*");
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static BadInput missing(String name, Path local, boolean mayBeCutAtASpace) {
        if (Files.isRegularFile(local)) {
            return new BadInput(local + " is not executable: name its interpreter first, as in exec:python3 bot.py");
        }
        String hint = mayBeCutAtASpace ? ". Put quotes around a path that has a space" : "";
        return new BadInput("there is no program " + BadInput.quote(name) + " on the PATH or at " + local + hint);
    }
}
