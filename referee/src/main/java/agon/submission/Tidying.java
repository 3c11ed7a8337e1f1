package agon.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Undoes what handing in does to code: archives within archives, folders around it, and Windows' way of saving text. */
final class Tidying {
    private static final int MOST_NESTED_ARCHIVES = 3;

    /** The bytes that Notepad puts first. A shell would take them for part of a command, and javac for a mistake. */
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    private static final Pattern SCRIPT = Pattern.compile("(?is)(.*/)?(makefile|.*\\.(sh|bash|java))");

    private Tidying() {}

    /** @param command the words that will run it, or none if its files are to tell */
    static Bundle tidy(Bundle handedIn, List<String> command) {
        Bundle files = handedIn;
        // An archive beside the code is the program's own data, and stays closed.
        for (int level = 0; level < MOST_NESTED_ARCHIVES && root(files, command).isEmpty(); level++) {
            files = files.withArchivesOpened();
        }
        Bundle tidy = new Bundle();
        files.within(root(files, command).orElse(""))
                .files()
                .forEach((path, contents) -> tidy.put(path, mended(path, contents)));
        return tidy;
    }

    /** The folder that holds the program, without the folders that only wrap it. */
    private static Optional<String> root(Bundle files, List<String> command) {
        Optional<String> main = Recipe.mainFile(files);
        if (command.isEmpty()) {
            return main.map(
                    path -> commonFolder(files.files().firstKey(), files.files().lastKey()));
        }
        return command.stream()
                .flatMap(word -> Stream.of(word.replaceFirst("^\\./", ""), word.replace('.', '/') + ".py"))
                .flatMap(named -> files.files().keySet().stream()
                        .filter(path -> ("/" + path + "/").contains("/" + named + "/"))
                        .map(path -> path.substring(0, ("/" + path + "/").indexOf("/" + named + "/"))))
                .min(Comparator.comparingLong(Recipe::depth))
                .or(() -> main.map(path -> commonFolder(path, path)));
    }

    private static String commonFolder(String first, String last) {
        int differs = Arrays.mismatch(first.toCharArray(), last.toCharArray());
        return first.substring(0, first.lastIndexOf('/', differs < 0 ? first.length() : differs - 1) + 1);
    }

    private static byte[] mended(String path, byte[] contents) {
        String start = new String(contents, 0, Math.min(contents.length, 5), ISO_8859_1).replace(BYTE_ORDER_MARK, "");
        if (!start.startsWith("#!") && !SCRIPT.matcher(path).matches()) {
            return contents;
        }
        String text = new String(contents, ISO_8859_1);
        // A script may carry a binary after its text, as an executable jar does.
        return text.indexOf(0) >= 0
                ? contents
                : text.replaceFirst("^" + BYTE_ORDER_MARK, "")
                        .replace("\r\n", "\n")
                        .getBytes(ISO_8859_1);
    }
}
