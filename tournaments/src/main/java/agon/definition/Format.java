package agon.definition;

import agon.game.Scoring;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.sprt.Hypotheses;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What kind of competition a tournament is, with the settings that only that kind has. */
public sealed interface Format {
    /** The word for it in the key {@code schedule}, in reports and in the store. */
    String schedule();

    /** Throws {@link BadInput} if a tournament can't be played in this format. */
    default void check(Definition definition) {
        int entrants = definition.entrants().size();
        require(
                entrants >= definition.seats(),
                definition.game() + " needs at least " + definition.seats() + " entrants, but has " + entrants);
    }

    /** Whether bots join it as they come, so that it has no list of fixtures. */
    default boolean takesNewcomers() {
        return false;
    }

    /** Whether it stops as soon as its question is answered. */
    default boolean mayEndEarly() {
        return false;
    }

    default boolean allowsWithdrawal() {
        return true;
    }

    /** Reads the key {@code schedule}, in any letter case and with its words joined in any usual way. */
    static Format parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        List<Format> formats = List.of(new RoundRobin(), new Gauntlet(), new Swiss(), new Knockout(), new Ladder(null));
        return formats.stream()
                .filter(format -> format.schedule().replace("-", "").equals(typed))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "schedule", text, formats.stream().map(Format::schedule).toList()));
    }

    record RoundRobin() implements Format {
        @Override
        public String schedule() {
            return "round-robin";
        }
    }

    record Gauntlet() implements Format {
        @Override
        public String schedule() {
            return "gauntlet";
        }
    }

    /** A format that pairs two entrants at a time by who has won so far. */
    sealed interface ByResults extends Format {
        @Override
        default void check(Definition definition) {
            Format.super.check(definition);
            require(isDuel(definition), schedule() + " needs a game of two seats with a winner: use round-robin");
        }
    }

    record Swiss() implements ByResults {
        @Override
        public String schedule() {
            return "swiss";
        }
    }

    record Knockout() implements ByResults {
        @Override
        public String schedule() {
            return "knockout";
        }
    }

    /** A round robin of two agents that a sequential probability ratio test ends. */
    record Sprt(Hypotheses hypotheses) implements Format {
        @Override
        public String schedule() {
            return new RoundRobin().schedule();
        }

        @Override
        public void check(Definition definition) {
            int entrants = definition.entrants().size();
            require(isDuel(definition), "sprt needs a game of two seats with a winner");
            require(entrants == 2, "sprt compares exactly two agents, the new one first, but there are " + entrants);
        }

        @Override
        public boolean mayEndEarly() {
            return true;
        }
    }

    /** Pairs whichever bots are seeking a match on a server, until it closes. With no {@code until}, it never does. */
    record Ladder(@Nullable Instant until) implements Format {
        @Override
        public String schedule() {
            return "ladder";
        }

        @Override
        public void check(Definition definition) {
            // Bots can fill any seats that its agents leave.
        }

        @Override
        public boolean takesNewcomers() {
            return true;
        }

        public boolean isOpen() {
            return until == null || Instant.now().isBefore(until);
        }
    }

    /** It is made by {@code agon tune}, and by no file. */
    record Tuning() implements Format {
        @Override
        public String schedule() {
            return "tuning";
        }

        @Override
        public boolean allowsWithdrawal() {
            return false;
        }
    }

    private static boolean isDuel(Definition definition) {
        return definition.seats() == 2 && definition.scoring() == Scoring.SHARES;
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new BadInput(otherwise);
        }
    }
}
