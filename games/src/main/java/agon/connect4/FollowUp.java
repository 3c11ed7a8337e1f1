package agon.connect4;

/**
 * Proves that the seat to move can't win, because its opponent can answer every move on top of it. The empty cells of
 * each column pair up from the top, and the opponent gets the upper cell of each pair (Allis's claimeven). Where that
 * leaves the lowest cell of some columns over, the opponent answers one of those with another.
 */
final class FollowUp {
    private final Rack rack;

    /** The top row, and every second row below it. */
    private final long upper;

    FollowUp(Rack rack) {
        this.rack = rack;
        long rows = 0;
        for (int row = rack.height() - 1; row >= 0; row -= 2) {
            rows |= rack.row(row);
        }
        upper = rows;
    }

    /** The cells that a seat gets by following up, if so many are empty on its opponent's turn. */
    long gains(int empty) {
        return empty % 2 == 0 ? upper : ~upper;
    }

    /** The best that the seat to move can hope for: -1, 0, or 1 if nothing is proved. */
    int bestCase(long own, long opponents, long opponentsThreats) {
        long taken = own | opponents;
        if (Long.bitCount(rack.cells() ^ taken) % 2 == 0) {
            return bestCase(own, opponents, opponentsThreats, upper);
        }
        // One cell would be left over. But play in a column ends at a threat, so it can pair up from there instead.
        for (long left = opponentsThreats & ~upper & ~rack.playable(taken); left != 0; left &= left - 1) {
            if (bestCase(own, opponents, opponentsThreats, upper ^ rack.upTo(Long.lowestOneBit(left))) < 1) {
                return -1;
            }
        }
        return 1;
    }

    private int bestCase(long own, long opponents, long opponentsThreats, long upperCells) {
        long taken = own | opponents;
        long claimed = upperCells & ~taken & ~rack.playable(taken);
        long theirs = opponents | claimed;
        long ours = rack.cells() & ~theirs & ~rack.above(opponentsThreats & claimed);
        long theirLines = 0;
        for (int axis = 1; axis < Rack.AXES; axis++) {
            long lines = Rack.lines(theirs, rack.step(axis));
            // A line that lies above a parallel one of the opponent's would be finished too late.
            if ((Rack.lines(ours, rack.step(axis)) & ~rack.above(lines)) != 0) {
                return 1;
            }
            theirLines |= lines;
        }
        return Rack.lines(ours, 1) != 0 ? 1 : theirLines != 0 ? -1 : 0;
    }
}
