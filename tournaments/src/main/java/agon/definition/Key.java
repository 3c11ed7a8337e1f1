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
    COMMAND("LINE", "What agents-from runs in each submission (default: its files tell)."),
    SANDBOX("HOW", "on, off, or a command with {dir} that wraps each program (default: on for agents-from only)."),
    MEMORY("SIZE", "The limit for a sandboxed program with all its children (default: 512m)."),
    SCHEDULE("KIND", "round-robin (the default), gauntlet, swiss, knockout or adaptive."),
    SEEDING("ID", "Seeds a knockout or Swiss by the standings of that tournament."),
    MATCHES("N", "The most matches of an adaptive schedule (default: as many as a round robin's)."),
    MARGIN("ELO", "An adaptive schedule leaves a pair alone once it is shown to be this close (default: 20)."),
    ANCHOR("NAME[=ELO]", "Fixes that entrant's rating at 0 or ELO (default: the first baseline)."),
    ROUNDS("N", "How many openings each pairing plays from every seat (default: 20; with sprt, 20000)."),
    SPRT("ELO0,ELO1", "Stops once the first of two agents is shown to lead by more than ELO0, or by less than ELO1."),
    ALPHA("RATE", "How often sprt may pass an agent whose lead is ELO0 (default: 0.05)."),
    BETA("RATE", "How often sprt may fail an agent whose lead is ELO1 (default: 0.05)."),
    MOVE_TIME("TIME", "The time for each move, such as 20ms. It binds every agent."),
    CLOCK("TIME+INC", "A clock with an increment, such as 10s+100ms. It binds every agent."),
    NODES("N", "The node budget of each bundled agent that has no budget of its own."),
    DEPTH("N", "The depth of each bundled agent that has no budget of its own."),
    GRACE("TIME", "How late a bot may be in total, over one match (default: one move's time, at least 100ms)."),
    LAG(
            "TIME",
            "Time that is free on every move (default: 0; for a remote bot, what its connection needs, up to 250ms)."),
    OPENING_PLIES("N", "The length of the random openings (default: by game)."),
    OPENINGS("FILE", "Openings to use instead, one list of moves a line."),
    POSITIONS("FILE", "Positions to start from instead, one a line."),
    SEED("N", "Fixes every random choice (default: drawn at random, and stored)."),
    CONCURRENCY("N", "How many local players may think at once (default: the number of cores)."),
    WAIT("TIME", "On a server, how long an absent entrant is waited for (default: 10m)."),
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
