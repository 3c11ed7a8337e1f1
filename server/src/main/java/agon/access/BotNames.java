package agon.access;

import agon.spec.BadInput;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a bot may be called. */
public final class BotNames {
    public static final int LONGEST = 64;

    /** Codes that a terminal would obey, or that hide so that one name could pass for another. */
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}]");

    /** They are unseen too, but Persian, Indic scripts and emoji need them. */
    private static final Pattern JOINERS = Pattern.compile("[\\u200C\\u200D]");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Zs}]+");

    private BotNames() {}

    /** The name with its spaces tidied, or {@link BadInput}. */
    public static String checked(String typed) {
        String name = tidy(typed);
        if (key(name).isBlank()) {
            throw new BadInput("the name is empty");
        } else if (name.codePointCount(0, name.length()) > LONGEST) {
            throw new BadInput("a bot's name may have at most " + LONGEST + " characters");
        } else if (UNSEEN.matcher(JOINERS.matcher(name).replaceAll("")).find()) {
            throw new BadInput("the name " + BadInput.quote(name) + " has a character that can't be shown");
        } else if (key(name).equals("*")) {
            throw new BadInput("* can't be a name, because remote:* stands for every bot");
        }
        return name;
    }

    /** Equal for names that differ only in letter case, spacing or the encoding of accents. */
    public static String key(String name) {
        return Normalizer.normalize(tidy(JOINERS.matcher(name).replaceAll("")), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT);
    }

    private static String tidy(String name) {
        return SPACES.matcher(name).replaceAll(" ").strip();
    }
}
