package agon.definition;

import agon.game.Games;
import agon.spec.Names;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The keys of a tournament file. All but the lists of agents are also options of {@code run}. */
public enum Key {
    NAME("TEXT", "A title for the tournament."),
    GAME("SPEC", "The game (default: " + Games.defaultName() + ")."),
    AGENTS("SPEC", "The entrants."),
    BASELINES("SPEC", "Fixed opponents, which each agent plays instead of the other agents."),
    AGENTS_FROM("PATH", "Enters a class's submissions, from a zip, a folder or a pattern such as 'submissions/*'."),
    COMMAND("LINE", "The command that starts each submission (default: chosen from its files' names)."),
    SANDBOX("HOW", "on, off, or your own container's command with {dir} (default: on for submissions only)."),
    MEMORY("SIZE", "The most memory for all the processes of a sandboxed program (default: 512m)."),
    SCHEDULE("KIND", "round-robin (the default), gauntlet, swiss, knockout or adaptive."),
    SEEDING("ID", "Seeds a knockout or Swiss by the standings of that tournament."),
    MATCHES("N", "The most matches for an adaptive schedule (default: as many as in a round robin)."),
    MARGIN("ELO", "An adaptive schedule stops comparing two players that are proved this close (default: 20)."),
    ANCHOR("NAME[=ELO]", "Fixes that entrant's rating at 0 or ELO (default: the first baseline)."),
    ROUNDS("N", "How many openings each pairing plays from every seat (default: 20; with sprt, 20000)."),
    SPRT("ELO0,ELO1", "Plays two agents until it is clear whether the first leads by ELO0 or by ELO1, as in 0,20."),
    ALPHA("RATE", "How often the test may wrongly pass an agent that leads by only ELO0 (default: 0.05)."),
    BETA("RATE", "How often the test may wrongly fail an agent that leads by ELO1 (default: 0.05)."),
    MOVE_TIME("TIME", "Every player's time for each move, such as 20ms."),
    CLOCK("TIME+INC", "Every player's time for a match, plus what each move adds, such as 10s+100ms."),
    NODES("N", "How many positions a bundled agent may visit for a move, unless its spec says."),
    DEPTH("N", "How many plies a bundled agent looks ahead, unless its spec says."),
    GRACE("TIME", "How late a bot may be in total, over one match (default: one move's time, at least 100ms)."),
    LAG("TIME", "Extra time on every move, for the network (default: measured for a remote bot, else 0)."),
    OPENING_PLIES("N", "How many random moves begin each match (default: chosen by the game)."),
    OPENINGS("FILE", "Begins matches with these openings: PGN, or one list of moves on each line."),
    POSITIONS("FILE", "Begins matches from these positions: one on each line, or a collection of puzzles."),
    SEED("N", "Fixes every random choice (default: drawn at random, and stored)."),
    CONCURRENCY("N", "How many local players may think at once (default: the number of cores)."),
    WAIT("TIME", "How long a server waits for an absent entrant (default: 10m)."),
    SUBMISSIONS("open", "Lets registered bots upload code to a served ladder, until it closes."),
    UNTIL("WHEN", "When a ladder closes: a date and time, or a time from now (default: never).");

    /** A tournament has at most one key of each of these sets. */
    private static final List<Set<Key>> ALTERNATIVES =
            List.of(Set.of(MOVE_TIME, CLOCK), Set.of(OPENING_PLIES, OPENINGS, POSITIONS));

    private final String label;
    private final String help;

    Key(String label, String help) {
        this.label = label;
        this.help = help;
    }

    /** Reads a key in any letter case, with its words joined in any usual way. */
    public static Key parse(String text) {
        return Arrays.stream(values())
                .filter(key -> letters(key.name()).equals(letters(text)))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "key", text, Arrays.stream(values()).map(Key::toString).toList()));
    }

    /** What stands for the value in help. */
    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    /** Whether its value is a list of agents, and not one piece of text. */
    public boolean listsAgents() {
        return this == AGENTS || this == BASELINES;
    }

    boolean excludes(Key other) {
        return this == other || ALTERNATIVES.stream().anyMatch(set -> set.contains(this) && set.contains(other));
    }

    private static String letters(String text) {
        return text.replaceAll("[-_\\s]", "").toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
