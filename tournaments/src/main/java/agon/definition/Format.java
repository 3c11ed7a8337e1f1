package agon.definition;

import agon.game.Scoring;
import agon.spec.BadInput;
import agon.spec.Names;
import agon.spec.Spec;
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
                Spec.parse(definition.game()).withoutPaths() + " needs at least " + definition.seats()
                        + " entrants, but has " + entrants);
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

    /** The difference in Elo below which it doesn't try to tell two entrants apart. */
    default double margin() {
        return 0;
    }

    /** What reaching a stage is called, where entrants are placed by how far they got. Stages are counted from 0. */
    default @Nullable String stageName(int stage, int entrants) {
        return null;
    }

    /** This format for a tournament that grows to so many entrants and rounds, or {@link BadInput} if it can't. */
    default Format extended(Definition before, int entrants, int rounds) {
        throw new BadInput("a " + schedule() + " can't be extended");
    }

    /** Reads the key {@code schedule}, in any letter case and with its words joined in any usual way. */
    static Format parse(String text) {
        String typed = text.strip().toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
        List<Format> formats = List.of(
                new RoundRobin(), new Gauntlet(), new Swiss(), new Knockout(), new Adaptive(0, 0), new Ladder(null));
        return formats.stream()
                .filter(format -> format.schedule().replace("-", "").equals(typed))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "schedule", text, formats.stream().map(Format::schedule).toList()));
    }

    /** A format in which who meets whom doesn't depend on the results. */
    sealed interface FixedPairings extends Format {
        @Override
        default Format extended(Definition before, int entrants, int rounds) {
            return this;
        }
    }

    record RoundRobin() implements FixedPairings {
        @Override
        public String schedule() {
            return "round-robin";
        }
    }

    record Gauntlet() implements FixedPairings {
        @Override
        public String schedule() {
            return "gauntlet";
        }
    }

    /** The first {@code count} entrants play everyone, and the others play only those. */
    record Baselines(int count) implements FixedPairings {
        @Override
        public String schedule() {
            return "baselines";
        }

        @Override
        public void check(Definition definition) {
            FixedPairings.super.check(definition);
            int others = definition.seats() - 1;
            require(
                    count >= others,
                    Spec.parse(definition.game()).withoutPaths() + " needs " + others
                            + " baselines, to fill the other seats");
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

        @Override
        public Format extended(Definition before, int entrants, int rounds) {
            require(entrants == before.entrants().size(), "a Swiss can take more rounds, but no more entrants");
            return this;
        }
    }

    record Knockout() implements ByResults {
        @Override
        public String schedule() {
            return "knockout";
        }

        @Override
        public String stageName(int stage, int entrants) {
            int left = (2 * Integer.highestOneBit(entrants - 1)) >> stage;
            return switch (left) {
                case 1 -> "winner";
                case 2 -> "final";
                case 4 -> "semi-final";
                case 8 -> "quarter-final";
                default -> "round of " + left;
            };
        }
    }

    /** Plays the pairings that tell most about the order, until it is known or the {@code matches} are used up. */
    record Adaptive(long matches, double margin) implements ByResults {
        /** As many as a round robin of that size has, which is the most that it plays unless it is told otherwise. */
        static long usualMatches(int entrants, int rounds) {
            return (long) rounds * entrants * (entrants - 1);
        }

        @Override
        public String schedule() {
            return "adaptive";
        }

        @Override
        public boolean mayEndEarly() {
            return true;
        }

        /** Each entrant keeps its share of the matches, and that share grows in step with the rounds. */
        @Override
        public Format extended(Definition before, int entrants, int rounds) {
            double growth = (double) entrants / before.entrants().size() * rounds / before.rounds();
            return new Adaptive(Math.round(matches * growth), margin);
        }
    }

    /** A round robin of two agents that a sequential probability ratio test ends. */
    record Sprt(Hypotheses hypotheses) implements Format {
        @Override
        public String schedule() {
            return "sprt";
        }

        @Override
        public Format extended(Definition before, int entrants, int rounds) {
            require(entrants == before.entrants().size(), "an SPRT can take more rounds, but no more entrants");
            return this;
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
