package agon.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a program is made of, in any language: those that its command line names, those that they
 * mention, and so on. {@code import search} mentions {@code search.py} or the folder {@code search}, and data is
 * mentioned by its whole name. Nothing else is opened, so the program may lie in a home directory among other things.
 */
final class ProgramFiles {
    /** Logs and documents are no part of a program. Opening one of SQLite's files and closing it would drop this process's locks. */
    private static final Pattern IGNORED =
            Pattern.compile("__pycache__|node_modules|.*(\\.(log|md|html)|-wal|-shm|-lock)");

    /** Signs that code is found without being named: by listing a folder, or in a shell by a wildcard or a build tool. */
    private static final Pattern LISTS_FOLDER =
            Pattern.compile("import_module|__import__|pkgutil|listdir|readdir|glob\\(");

    private static final Pattern BUILDS =
            Pattern.compile("(?m)\\*\\.[a-z]|(^ *|&& |; |exec )(make|cargo|npm|go|mvn|gradle|dotnet)( |$)");

    private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*(#(?!include)|//|/?\\*[ *]).*");

    /** A path that no folder's listing leads to: an absolute one, or one that starts with a dot. */
    private static final Pattern OUTSIDE = Pattern.compile("/\\w.*/.*|\\..*/.*|\\.\\.");

    private static final Pattern SYSTEM = Pattern.compile("/(usr|s?bin|lib\\w*|etc|dev|proc|sys|System)(/.*)?");

    /** What an interpreter runs when it is given a folder. */
    private static final Pattern ENTRY_POINT = Pattern.compile("__(init|main)__\\.py|index\\.[cm]?js|mod\\.rs");

    /** The language of a command line, whose words can mean code of any kind. */
    private static final String SHELL = "sh";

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
    private static final int MOST_BYTES_READ = 1 << 20;
    private static final int LONGEST_SETTINGS = 16 << 10;
    private static final int LONGEST_WORD = 250;

    private final Path home;
    private final Set<File> found = new TreeSet<>();
    private final Queue<File> unread = new ArrayDeque<>();
    private final Set<File> opened = new HashSet<>();
    private final Set<File> unmentioned = new TreeSet<>();

    /** The folders in which every source file counts. */
    private final Set<Path> wholeFolders = new HashSet<>();

    private final Set<String> wholeNames = new HashSet<>();

    /** For each word, the extensions of the files that have it. */
    private final Map<String, Set<String>> words = new HashMap<>();

    private int bytesLeft = MOST_BYTES_READ;

    /** Whether all that is mentioned has been found, and only the files of whole folders are still being added. */
    private boolean isGuessing;

    private ProgramFiles(Path home) {
        this.home = home;
    }

    /** The program's interpreter, found on the PATH, is each machine's own affair. */
    static List<Path> of(List<String> command, Path folder) {
        ProgramFiles files = new ProgramFiles(folder);
        files.open(folder.toFile());
        command.forEach(word -> files.add(resolve(folder, word)));
        files.scan(String.join(" ", command), SHELL, folder, true);
        do {
            while (!files.unread.isEmpty()) {
                files.read(files.unread.remove());
            }
        } while (files.addEach(files::isMentioned) || files.addGuesses());
        return files.found.stream().map(File::toPath).toList();
    }

    private boolean addGuesses() {
        isGuessing = true;
        return addEach(file -> wholeFolders.stream().anyMatch(file.toPath()::startsWith)
                && (FileKind.of(file).isSource() || file.isDirectory()));
    }

    private boolean addEach(Predicate<File> isWanted) {
        List<File> wanted = unmentioned.stream().filter(isWanted).toList();
        wanted.forEach(unmentioned::remove);
        wanted.forEach(this::add);
        return !wanted.isEmpty();
    }

    private boolean isMentioned(File file) {
        String name = file.getName();
        if (isGuessing && !file.toPath().startsWith(home)) {
            return false;
        }
        // A word ends at a space, so a name with spaces is known by its last word.
        if (wholeNames.contains(name.substring(name.lastIndexOf(' ') + 1))) {
            return true;
        }
        Set<String> languages = words.get(name.contains(".") ? name.substring(0, name.indexOf('.')) : name);
        if (languages == null || file.isDirectory()) {
            return languages != null;
        }
        FileKind kind = FileKind.of(file);
        if (languages.contains(SHELL)) {
            return kind.isCode();
        }
        // Outside a shell, a bare word can mean a library, but not a command.
        return kind == FileKind.COMPILED
                ? name.contains(".")
                : kind.isSource() && languages.contains(FileKind.extension(file));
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
        boolean isHome = folder.toPath().equals(home);
        boolean isLibrary = !isHome && (new File(folder, "pyvenv.cfg").exists() || isSystem(folder));
        if (!isLibrary && opened.size() < MOST_FOLDERS && opened.add(folder)) {
            for (File file : Objects.requireNonNullElse(folder.listFiles(), new File[0])) {
                if (!isHome && ENTRY_POINT.matcher(file.getName()).matches()) {
                    add(file);
                } else if (!file.getName().startsWith(".")) {
                    unmentioned.add(file);
                }
            }
        }
    }

    private void read(File file) {
        FileKind kind = FileKind.of(file);
        if (!kind.isCode() && (kind != FileKind.SETTINGS || file.length() > LONGEST_SETTINGS)) {
            return;
        }
        try (InputStream in = new FileInputStream(file)) {
            byte[] bytes = in.readNBytes(kind.isSource() ? bytesLeft : bytesLeft / 2);
            bytesLeft -= bytes.length;
            // This is how a batch file names its own folder.
            String text = new String(bytes, UTF_8).replace("%~dp0", "./");
            boolean isScript = kind == FileKind.SHELL_SCRIPT || (kind == FileKind.COMPILED && text.startsWith("#!"));
            Path folder = Objects.requireNonNull(file.toPath().getParent());
            scan(text, isScript ? SHELL : FileKind.extension(file), folder, kind.isCode());
        } catch (IOException unreadable) {
            // It mentions nothing, and taking its digest will show that it has gone.
        }
    }

    /** Only code that the program surely runs can lead to more code, or the search would spread over the whole disk. */
    private void scan(String whole, String language, Path folder, boolean isCode) {
        boolean leadsToCode = isCode && !isGuessing;
        boolean isText = whole.indexOf(0) < 0;
        String text = isText ? COMMENT.matcher(whole).replaceAll("") : whole;
        if (leadsToCode
                && isText
                && (LISTS_FOLDER.matcher(text).find()
                        || (language.equals(SHELL) && BUILDS.matcher(text).find()))) {
            // An adapter that lies above many submissions loads only the one in which it runs.
            wholeFolders.add(home.startsWith(folder) ? home : folder);
        }
        Set<String> paths = new HashSet<>();
        for (int start = 0, end = 0; end <= text.length(); end++) {
            char next = end < text.length() ? text.charAt(end) : ' ';
            if (!Character.isLetterOrDigit(next) && "_-$./".indexOf(next) < 0) {
                if (end > start && end - start <= LONGEST_WORD) {
                    String path = text.substring(start, end);
                    String name = path.substring(path.lastIndexOf('/') + 1);
                    // A bare word such as "out" is more likely a variable than a file.
                    if (next == '"' || next == '\'' || name.contains(".")) {
                        wholeNames.add(name);
                    }
                    paths.add(path);
                }
                start = end + 1;
            }
        }
        paths.stream()
                .filter(path -> leadsToCode || (path.contains("/") && !isGuessing))
                .forEach(path -> follow(path, language, folder));
    }

    private void follow(String path, String language, Path folder) {
        // In a shell, bot.py means that file alone. Elsewhere, a dot may part a package from its module.
        boolean isFileName = language.equals(SHELL)
                && FileKind.of(new File(path)) != FileKind.DATA
                && path.lastIndexOf('.') > path.lastIndexOf('/');
        String meant = isFileName ? path.substring(0, path.lastIndexOf('/') + 1) : path;
        // A dotted name on a command line is a module of Python's or a class of Java's, and never a command.
        String wanted = language.equals(SHELL) && meant.contains(".") && !meant.contains("/") ? "py" : language;
        for (String word : meant.replace('.', '/').split("/", -1)) {
            words.computeIfAbsent(word, first -> new HashSet<>()).add(wanted);
        }
        if (path.startsWith("agon.course")) {
            COURSE_MODULES.forEach(module ->
                    words.computeIfAbsent(module, first -> new HashSet<>()).add("py"));
        }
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
