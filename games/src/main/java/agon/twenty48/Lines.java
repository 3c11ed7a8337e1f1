package agon.twenty48;

/** The one rule of 2048: what a slide does to a line of tiles. Every table is generated from it. */
final class Lines {
    private Lines() {}

    /**
     * Slides ranks towards index 0, in place. A tile merges at most once.
     *
     * @return the points gained
     */
    static int slide(int[] line) {
        int points = 0;
        int filled = 0;
        boolean mayMerge = false;
        for (int i = 0; i < line.length; i++) {
            int rank = line[i];
            if (rank == 0) {
                continue;
            }
            line[i] = 0;
            if (mayMerge && line[filled - 1] == rank) {
                line[filled - 1]++;
                points += 2 << rank;
                mayMerge = false;
            } else {
                line[filled++] = rank;
                mayMerge = true;
            }
        }
        return points;
    }
}
