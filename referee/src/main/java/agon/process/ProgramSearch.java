package agon.process;

import agon.windows.Windows;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the file that a program's name means, so that one tournament file works on every system.
 *
 * @param folders those of the PATH
 */
record ProgramSearch(List<File> folders, boolean isWindows) {
    static final ProgramSearch OF_THIS_MACHINE = ofThisMachine();

    /** Debian and macOS have only the first name, and Windows usually has only the others. */
    private static final List<String> PYTHONS = List.of("python3", "python", "py");

    private static final List<String> WINDOWS_EXTENSIONS = List.of(".exe", ".com", ".cmd", ".bat");

    Optional<Path> onPath(String name) {
        List<String> names = new ArrayList<>(List.of(name));
        if (name.equals("python3") || name.equals("python")) {
            names.addAll(PYTHONS);
        }
        return names.stream()
                .flatMap(each -> folders.stream()
                        .filter(folder -> !isStore(folder))
                        .flatMap(folder -> at(new File(folder, each)).stream()))
                .findFirst()
                .or(() -> inStore(name));
    }

    /** The program at this path. Windows knows a program by its extension, which may be left out. */
    Optional<Path> at(File file) {
        Stream<File> meant = !isWindows
                ? Stream.of(file).filter(File::canExecute)
                : WINDOWS_EXTENSIONS.stream()
                        .map(extension -> hasExtension(file, extension) ? file : new File(file + extension));
        return meant.filter(File::isFile)
                .findFirst()
                .map(found -> found.toPath().toAbsolutePath());
    }

    static boolean hasExtension(File file, String extension) {
        return file.getName().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /**
     * The Microsoft Store's programs come last, since Windows has a python3.exe there that only offers to install Python.
     * They are links of a kind that Java can't follow.
     */
    private Optional<Path> inStore(String name) {
        return folders.stream()
                .filter(folder -> isStore(folder) && name.matches("[\\w.-]+"))
                .map(folder -> folder.toPath().resolve(name.endsWith(".exe") ? name : name + ".exe"))
                .filter(link -> Files.exists(link, LinkOption.NOFOLLOW_LINKS))
                .findFirst();
    }

    private boolean isStore(File folder) {
        return isWindows && folder.getName().equalsIgnoreCase("WindowsApps");
    }

    /** The JDK that runs Agon comes last, for a machine that has it only in JAVA_HOME. */
    private static ProgramSearch ofThisMachine() {
        List<File> folders = new ArrayList<>();
        for (String folder :
                Objects.requireNonNullElse(System.getenv("PATH"), "").split(File.pathSeparator, -1)) {
            folders.add(new File(Windows.isThisSystem() ? folder.replace("\"", "") : folder));
        }
        folders.add(new File(System.getProperty("java.home"), "bin"));
        return new ProgramSearch(List.copyOf(folders), Windows.isThisSystem());
    }
}
