package agon.match;

import java.util.regex.Pattern;

/**
 * One seat's forfeit.
 *
 * @param ply how many moves had been played, the opening included
 * @param detail one sentence for the player's author; others get it through {@link #forOthers}
 * @param stderr the tail of what a program wrote there, or empty; for the organiser's eyes only
 */
public record Fault(int seat, Reason reason, int ply, String detail, String stderr) {
    /** The quote of what a bot sent, unless it is as short and plain as a move. */
    private static final Pattern QUOTE = Pattern.compile("(?s)(?<=\\s)'(?![\\w=>+-]{0,8}'[^']*$).*'");

    /** A path may have spaces, so everything from its start on is taken for part of it. */
    private static final Pattern PATH = Pattern.compile("(?s)(?<![^\\s\"(=])(\\.{0,2}/|[A-Za-z]:\\\\)\\S.*");

    /** This fault as opponents and the public may see it: with no stderr, no path, and no text that a bot chose. */
    public Fault forOthers() {
        String unquoted = QUOTE.matcher(detail).replaceFirst("'...'");
        return new Fault(seat, reason, ply, PATH.matcher(unquoted).replaceFirst("..."), "");
    }

    public Fault withoutStderr() {
        return new Fault(seat, reason, ply, detail, "");
    }
}
