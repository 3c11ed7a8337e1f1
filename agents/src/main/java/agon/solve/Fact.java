package agon.solve;

/** What has been proved for the seat to move: the worst and the best that its result can be, as -1, 0 or 1. */
enum Fact {
    UNKNOWN(-1, 1),
    WIN(1, 1),
    LOSS(-1, -1),
    DRAW(0, 0),
    NO_LOSS(0, 1),
    NO_WIN(-1, 0);

    private static final Fact[] ALL = values();

    final int worst;
    final int best;

    Fact(int worst, int best) {
        this.worst = worst;
        this.best = best;
    }

    static Fact numbered(int number) {
        return ALL[number];
    }

    /** How a table holds this fact, in three bits. It never leaves the process. */
    @SuppressWarnings("EnumOrdinal")
    int number() {
        return ordinal();
    }

    /** Adds what a search for a goal returned: a lower bound if it reached the goal, and otherwise an upper bound. */
    Fact with(int result, int goal) {
        if (result != 0) {
            return result > 0 ? WIN : LOSS;
        }
        return this != UNKNOWN ? DRAW : goal <= 0 ? NO_LOSS : NO_WIN;
    }
}
