package agon.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a program is made of, in any language: those that its command line names, those that they
 * mention, and so on. {@code import search} mentions {@code search.py} or the folder {@code search}, and data is
 * mentioned by its whole name. Nothing else is opened, so the program may lie in a home directory among other things.
 */
final class ProgramFiles {
    private static final Pattern SOURCE = Pattern.compile(
            "(?i).*\\.(py|[cm]?js|ts|java|kt|scala|clj|(ba|z)?sh|rb|pl|pm|php|lua|r|jl|go|rs|exs?|hs|ml|cs|[ch](pp)?|cc|zig|swift)");
    private static final Pattern COMPILED = Pattern.compile("(?i).*\\.(class|jar|so|dylib|dll|exe|wasm|node|pyd)");

    /** Logs are no part of a program. Opening one of SQLite's files and closing it would drop this process's locks. */
    private static final Pattern IGNORED = Pattern.compile("__pycache__|node_modules|.*(\\.log|-wal|-shm|-lock)");

    /** Signs that a program finds its code without naming it: by listing a folder, or through a build tool. */
    private static final Pattern FINDS_CODE = Pattern.compile(
            "(?m)import_module|__import__|pkgutil|listdir|readdir|\\bglob\\(|\\*\\.[a-z]|(^|&& |; |exec )(make|cargo|npm|go|mvn|gradle|dotnet)( |$)");

    /** A path that no folder's listing leads to: an absolute one, or one that starts with a dot. */
    private static final Pattern OUTSIDE = Pattern.compile("/\\w.*|\\..*/.*|\\.\\.");

    private static final Pattern SYSTEM = Pattern.compile("/(usr|s?bin|lib\\w*|etc|dev|proc|sys|System)(/.*)?");

    /** What an interpreter runs when it is given a folder. */
    private static final List<String> ENTRY_POINTS = List.of("__init__", "__main__", "index", "mod");

    /** What the Python package's {@code agon.course} loads from the folders that it is given. */
    private static final List<String> COURSE_MODULES = List.of(
            "game_agent",
            "competition_agent",
            "my_custom_player",
            "PlayerAI_3",
            "sample_players",
            "isolation",
            "Grid_3");

    private static final int MOST_FILES = 1000;
    private static final int MOST_FOLDERS = 200;
    private static final int MOST_BYTES_READ = 4 << 20;
    private static final int LONGEST_WORD = 250;

    private final Path home;
    private final Set<File> found = new TreeSet<>();
    private final Queue<File> unread = new ArrayDeque<>();
    private final Set<File> folders = new HashSet<>();
    private final Set<File> unmentioned = new TreeSet<>();
    private final Set<String> wholeNames = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    private int bytesLeft = MOST_BYTES_READ;
    private boolean takesAllSources;

    private ProgramFiles(Path home) {
        this.home = home;
    }

    /** The program's interpreter, found on the PATH, is each machine's own affair. */
    static List<Path> of(List<String> command, Path folder) {
        ProgramFiles files = new ProgramFiles(folder);
        files.open(folder.toFile());
        command.forEach(word -> files.add(resolve(folder, word)));
        files.scan(String.join(" ", command), folder);
        do {
            while (!files.unread.isEmpty()) {
                files.read(files.unread.remove());
            }
        } while (files.addMentioned());
        return files.found.stream().map(File::toPath).toList();
    }

    /** Whether a file is code that a person wrote. */
    static boolean isSource(File file) {
        return SOURCE.matcher(file.getName()).matches();
    }

    static boolean isCode(File file) {
        return isSource(file)
                || COMPILED.matcher(file.getName()).matches()
                || (file.getName().matches("[^.]+|.*\\.out") && file.canExecute());
    }

    private boolean addMentioned() {
        List<File> mentioned = unmentioned.stream().filter(this::isMentioned).toList();
        mentioned.forEach(unmentioned::remove);
        mentioned.forEach(this::add);
        return !mentioned.isEmpty();
    }

    private boolean isMentioned(File file) {
        String name = file.getName();
        // A word ends at a space, so a name with spaces is known by its last word.
        if (wholeNames.contains(name.substring(name.lastIndexOf(' ') + 1))) {
            return true;
        }
        // In a checkout, "import agon" doesn't mean the launcher, which would lead to all of Agon's sources.
        if (name.equals("agon") && file.isFile()) {
            return false;
        }
        int dot = name.indexOf('.');
        if (words.contains(dot < 0 ? name : name.substring(0, dot))) {
            return isCode(file) || file.isDirectory();
        }
        return takesAllSources && file.toPath().startsWith(home) && (isSource(file) || file.isDirectory());
    }

    private void add(File file) {
        if (IGNORED.matcher(file.getName()).matches() || new File(file + "-wal").exists()) {
            return;
        }
        if (file.isDirectory()) {
            open(file);
        } else if (file.isFile() && file.canRead() && found.size() < MOST_FILES && found.add(file) && !isSystem(file)) {
            unread.add(file);
            open(Objects.requireNonNull(file.getParentFile()));
        }
    }

    /** From now on, the folder's files count once they are mentioned. */
    private void open(File folder) {
        boolean isEnvironment =
                new File(folder, "pyvenv.cfg").exists() && !folder.toPath().equals(home);
        if (!isEnvironment && !isSystem(folder) && folders.size() < MOST_FOLDERS && folders.add(folder)) {
            for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                if (!file.getName().startsWith(".")) {
                    unmentioned.add(file);
                }
                if (!folder.toPath().equals(home)
                        && ENTRY_POINTS.contains(file.getName().replaceFirst("\\..*", ""))
                        && isSource(file)) {
                    add(file);
                }
            }
        }
    }

    /** Code and small files, such as settings that name the weights, can mention others. */
    private void read(File file) {
        if (!isCode(file) && file.length() > MOST_BYTES_READ / 256) {
            return;
        }
        try (InputStream in = new FileInputStream(file)) {
            byte[] bytes = in.readNBytes(isSource(file) ? bytesLeft : bytesLeft / 2);
            bytesLeft -= bytes.length;
            scan(new String(bytes, UTF_8), Objects.requireNonNull(file.toPath().getParent()));
        } catch (IOException unreadable) {
            // It mentions nothing, and taking its digest will show that it has gone.
        }
    }

    private void scan(String text, Path folder) {
        takesAllSources |= text.indexOf(0) < 0 && FINDS_CODE.matcher(text).find();
        int start = 0;
        for (int end = 0; end <= text.length(); end++) {
            char next = end < text.length() ? text.charAt(end) : ' ';
            if (!Character.isLetterOrDigit(next) && "_-$./".indexOf(next) < 0) {
                if (end > start && end - start <= LONGEST_WORD) {
                    note(text.substring(start, end), next == '"' || next == '\'', folder);
                }
                start = end + 1;
            }
        }
    }

    private void note(String path, boolean isQuoted, Path folder) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        // A bare word such as "out" is more likely a variable than a file.
        if (isQuoted || name.contains(".")) {
            wholeNames.add(name);
        }
        if (!words.add(path)) {
            return;
        }
        words.add(name);
        if (path.startsWith("agon.course")) {
            words.addAll(COURSE_MODULES);
        }
        words.addAll(Arrays.asList(path.split("[./]", -1)));
        if (OUTSIDE.matcher(path).matches()) {
            Stream.of(resolve(home, path), resolve(folder, path))
                    .filter(file -> file.exists() && !isSystem(file))
                    .forEach(this::add);
        }
    }

    private boolean isSystem(File file) {
        try {
            Path real = file.toPath().toRealPath();
            return SYSTEM.matcher(real.toString()).matches() && !(home.getNameCount() > 1 && real.startsWith(home));
        } catch (IOException gone) {
            return true;
        }
    }

    private static File resolve(Path folder, String path) {
        try {
            return folder.resolve(path).normalize().toFile();
        } catch (InvalidPathException noPath) {
            return folder.toFile();
        }
    }
}
