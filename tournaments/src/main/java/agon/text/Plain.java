package agon.text;

import java.util.regex.Pattern;

/** Keeps a name or message from being taken for anything but text, wherever it is shown. */
public final class Plain {
    /** Control codes, line breaks, and the marks that reverse the direction of what follows. */
    private static final Pattern OBEYED = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]|~$]");

    /** Where a cell may begin, whichever separator a spreadsheet splits at, if a formula follows. */
    private static final Pattern FORMULA =
            Pattern.compile("(?<![^;|])(?=[\\p{Z}\\p{Cf}\"]*+[-+=@\\uFF0B\\uFF0D\\uFF1D\\uFF20])");

    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
    private static final Pattern DOUBLE_WIDTH =
            Pattern.compile("[\\p{IsHan}\\p{IsHangul}\\u3000-\\u30FF\\uFF01-\\uFF60\\x{1F300}-\\x{1FAFF}]");

    private Plain() {}

    /** For one line of a terminal or log. */
    public static String line(String text) {
        return OBEYED.matcher(text).replaceAll("?");
    }

    public static String markdown(String text) {
        return html(MARKUP.matcher(line(text)).replaceAll("\\\\$0"));
    }

    /** For the content of an element. */
    public static String html(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** For a spreadsheet, which runs a cell that starts like a formula unless an apostrophe comes first. */
    public static String cell(String text) {
        return FORMULA.matcher(line(text)).replaceAll("'");
    }

    /** How many columns of a terminal the text fills. */
    public static int width(String text) {
        long wide = DOUBLE_WIDTH.matcher(text).results().count();
        long hidden = NO_WIDTH.matcher(text).results().count();
        return (int) (text.codePointCount(0, text.length()) + wide - hidden);
    }
}
