package agon.text;

import agon.spec.BadInput;
import java.io.BufferedReader;
import java.io.IOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Portable Game Notation, in which chess tools keep their matches. It knows the rules of no game. */
public final class Pgn {
    /** In characters, for the tags and moves of one match. */
    private static final int LONGEST_ENTRY = 1_000_000;

    private static final Pattern TAG_LINE = Pattern.compile("(?m)^\\h*+\\[\\h*+\\w++\\h++\"");

    /** Some tools don't escape a quotation mark in a value, so a value ends only at the one before a bracket. */
    private static final Pattern TAG = Pattern.compile("(?s)\\[\\h*+(\\w++)\\h*+\"(.*?)\"\\h*+\\]");

    private static final Pattern ESCAPE = Pattern.compile("\\\\([\\\\\"])");

    /**
     * One match.
     *
     * @param tags by their names in lower case
     * @param moves the main line and the result, without comments or variations
     */
    public record Entry(Map<String, String> tags, String moves) {}

    private final Consumer<Entry> action;
    private final Map<String, String> tags = new HashMap<>();
    private final StringBuilder moves = new StringBuilder();
    private int line;
    private int firstLine;
    private int tagsLength;
    private int variations;
    private boolean isInComment;

    private Pgn(Consumer<Entry> action) {
        this.action = action;
    }

    public static boolean isPgn(String text) {
        return TAG_LINE.matcher(text).find();
    }

    /** Reads one match at a time, so the file may be of any size. A mistake gets the line on which its match begins. */
    public static void read(BufferedReader text, Consumer<Entry> action) throws IOException {
        Pgn pgn = new Pgn(action);
        try {
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                pgn.readLine(line);
            }
            pgn.endEntry();
        } catch (BadInput mistake) {
            throw new BadInput("the game from line " + pgn.firstLine + ": " + mistake.getMessage(), mistake);
        }
    }

    private void readLine(String text) {
        line++;
        if (isInComment && text.startsWith("[Event \"")) {
            // A comment that was left open would otherwise swallow whole matches without a word.
            endEntry();
        }
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (isInComment || next == '{') {
                isInComment = next != '}';
            } else if (next == ';' || (at == 0 && (next == '%' || next == '`'))) {
                break;
            } else if (next == '['
                    && TAG_LINE.matcher(text).region(at, text.length()).lookingAt()) {
                at = readTag(text, at) - 1;
            } else if (next == '(' || next == ')') {
                variations = Math.max(0, variations + (next == '(' ? 1 : -1));
            } else if (variations == 0) {
                addToMoves(next);
                continue;
            }
            addToMoves(' ');
        }
        addToMoves(' ');
    }

    /** Text before the first tag is a title, and spaces are kept only between words. */
    private void addToMoves(char next) {
        // A file that was joined on may begin with a byte-order mark.
        boolean isSpace = Character.isWhitespace(next) || next == '\uFEFF';
        if (!tags.isEmpty() && !(isSpace && (moves.isEmpty() || moves.charAt(moves.length() - 1) == ' '))) {
            moves.append(isSpace ? ' ' : next);
        }
        if (tagsLength + moves.length() > LONGEST_ENTRY) {
            throw new BadInput("it is longer than the limit of " + LONGEST_ENTRY + " characters");
        }
    }

    /** Returns where the tag ends. */
    private int readTag(String text, int at) {
        Matcher tag = TAG.matcher(text).region(at, text.length());
        boolean isWhole = tag.lookingAt();
        String name = isWhole ? tag.group(1).toLowerCase(Locale.ROOT) : "";
        // In a file of tags alone, only a tag that every match has once shows where the next one begins.
        boolean isRepeated = tags.containsKey(name)
                && (name.equals("event") || name.equals("white") || name.equals("black") || name.equals("result"));
        if (!moves.isEmpty() || isRepeated) {
            endEntry();
        }
        firstLine = tags.isEmpty() ? line : firstLine;
        if (!isWhole) {
            throw new BadInput("the tag " + BadInput.quote(text.substring(at)) + " should end in \"]");
        }
        tagsLength += tag.end() - at;
        String value = ESCAPE.matcher(tag.group(2)).replaceAll("$1").replace('\u00A0', ' ');
        tags.put(name, Normalizer.normalize(value, Normalizer.Form.NFC).strip());
        return tag.end();
    }

    private void endEntry() {
        if (isInComment) {
            throw new BadInput("a comment that begins with { has no }");
        } else if (!tags.isEmpty()) {
            action.accept(new Entry(Map.copyOf(tags), moves.toString().strip()));
        }
        tags.clear();
        moves.setLength(0);
        tagsLength = 0;
        variations = 0;
    }
}
