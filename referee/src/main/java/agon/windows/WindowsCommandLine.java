package agon.windows;

import agon.spec.BadInput;
import java.io.File;
import java.io.FileFilter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOCase;
import org.apache.commons.io.filefilter.WildcardFileFilter;

/**
 * On Windows a program is given one line, and splits it into words itself. Nearly all follow the rules of Microsoft's C
 * library: double quotes group, and backslashes are special only just before a double quote.
 */
public final class WindowsCommandLine {
    private static final Pattern PLAIN = Pattern.compile("[\\w./\\\\:+-]+");
    private static final Pattern BATCH_FILE = Pattern.compile("(?is).*\\.(cmd|bat)");
    private static final Pattern REWRITTEN_BY_CMD = Pattern.compile("[\"%\r\n]");

    /** A quote that starts a word or an option's value, and is closed at the end of a word. Any other is an apostrophe. */
    private static final Pattern SINGLE_QUOTED = Pattern.compile("(?<![^\\s=])'([^']*)'(?!\\S)");

    private static final Pattern ESCAPES = Pattern.compile("(\\\\*+)\"");

    private WindowsCommandLine() {}

    /** A command's words as {@link ProcessBuilder} must be given them. It would lose the quotes inside a word. */
    public static List<String> quote(List<String> command) {
        boolean isBatch = BATCH_FILE.matcher(command.get(0)).matches();
        List<String> words = new ArrayList<>(command.subList(0, 1));
        for (String word : command.subList(1, command.size())) {
            if (isBatch && REWRITTEN_BY_CMD.matcher(word).find()) {
                throw new BadInput("a batch file can't be given " + BadInput.quote(word)
                        + ", since cmd.exe would change it. Leave out % and double quotes");
            }
            words.add(quote(word));
        }
        return words;
    }

    /** One word, as a program reads it back. */
    public static String quote(String word) {
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        String escaped = word.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("(\\\\+)\\z", "$1$1");
        return '"' + escaped + '"';
    }

    /**
     * The words of a line. As in a Unix shell, single quotes also group, so that the manual's commands work in cmd.exe,
     * and a word with wildcards and no quotes stands for the files that match it. An option's value never does, since
     * PowerShell drops the quotes that would protect it.
     */
    public static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        for (int at = 0; at < line.length(); at++) {
            if (!isBlank(line.charAt(at))) {
                StringBuilder text = new StringBuilder();
                int end = readWord(line, at, text);
                String word = text.toString();
                boolean isValue =
                        !words.isEmpty() && words.get(words.size() - 1).matches("--?[\\w-]+");
                boolean isUnquoted = word.equals(line.substring(at, end));
                words.addAll(isUnquoted && !isValue ? expand(word) : List.of(word));
                at = end;
            }
        }
        return words;
    }

    /** Returns where the word ends. */
    private static int readWord(String line, int start, StringBuilder word) {
        Matcher single = SINGLE_QUOTED.matcher(line).useTransparentBounds(true);
        Matcher escapes = ESCAPES.matcher(line);
        boolean isQuoted = false;
        int at = start;
        while (at < line.length() && (isQuoted || !isBlank(line.charAt(at)))) {
            if (!isQuoted && single.region(at, line.length()).lookingAt()) {
                word.append(single.group(1));
                at = single.end();
            } else if (escapes.region(at, line.length()).lookingAt()) {
                int backslashes = escapes.group(1).length();
                word.append("\\".repeat(backslashes / 2));
                at = escapes.end();
                if (backslashes % 2 == 1) {
                    word.append('"');
                } else if (isQuoted && line.startsWith("\"", at)) {
                    word.append('"');
                    at++;
                } else {
                    isQuoted = !isQuoted;
                }
            } else {
                word.append(line.charAt(at++));
            }
        }
        return at;
    }

    private static List<String> expand(String word) {
        File pattern = new File(word);
        if (!pattern.getName().contains("*") && !pattern.getName().contains("?")) {
            return List.of(word);
        }
        FileFilter filter = WildcardFileFilter.builder()
                .setWildcards(pattern.getName())
                .setIoCase(IOCase.INSENSITIVE)
                .get();
        File folder = pattern.getParentFile();
        File[] matches = (folder == null ? new File(".") : folder).listFiles(filter);
        if (matches == null || matches.length == 0) {
            return List.of(word);
        }
        return Arrays.stream(matches)
                .map(match -> new File(folder, match.getName()).getPath())
                .sorted()
                .toList();
    }

    private static boolean isBlank(char letter) {
        return letter == ' ' || letter == '\t';
    }
}
