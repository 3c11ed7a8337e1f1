package agon.tictactoe;

import agon.game.Tactics;

/** Forced play in five in a row: the defences against a threat, and wins by a sequence of fours. For one thread. */
final class Threats {
    /** Longer searches for a sequence of fours are rare, and are left to the main search. */
    private static final int MOST_FOURS = 30;

    private static final int ANYWHERE = -1;

    /** The fours to try, in one list after another for each level of the search. Any that don't fit are not tried. */
    private final int[] cells;

    private int foursTried;

    Threats(int squares) {
        cells = new int[squares];
        ShapeBoard.fillTables();
    }

    /** Whether the seat to move will lose unless it answers a four or an open three. */
    static boolean isThreatened(ShapeBoard board, int seat) {
        return board.has(1 - seat, Star.UNSTOPPABLE);
    }

    /**
     * Lists the cells that a threatened seat can choose from: a five, or else the block of a four, or else its own fours
     * and whatever spoils all of the opponent's threes. If nothing helps, it lists one block.
     */
    static int defences(ShapeBoard board, int seat, int[] out, int from) {
        int next = from;
        if (board.has(seat, Star.FIVE) || board.has(1 - seat, Star.FIVE)) {
            out[next++] = find(board, board.has(seat, Star.FIVE) ? seat : 1 - seat, Star.FIVE);
            return next;
        }
        // A cell that spoils a three shares a line with its marks, so the opponent could make a four there.
        for (int i = 0; i < board.fours().size(); i++) {
            int cell = board.fours().get(i);
            if ((board.star(seat, cell) & ShapeBoard.FOURS) != 0 || spoilsAll(board, 1 - seat, cell)) {
                out[next++] = cell;
            }
        }
        if (next == from) {
            out[next++] = find(board, 1 - seat, Star.UNSTOPPABLE);
        }
        return next;
    }

    /** The plies to a win by fours that the opponent must block one by one, or {@link Tactics#UNKNOWN}. */
    int winByFours(ShapeBoard board, int seat) {
        foursTried = 0;
        return attack(board, seat, ANYWHERE, 0);
    }

    /** How many positions the latest {@link #winByFours} visited. */
    int nodesVisited() {
        return 2 * foursTried;
    }

    private int attack(ShapeBoard board, int seat, int lastFour, int from) {
        if (!board.has(seat, Star.FOUR_AND_THREE)) {
            return Tactics.UNKNOWN;
        }
        if (board.has(seat, Star.FIVE)) {
            return 1;
        }
        boolean mustBlock = board.has(1 - seat, Star.FIVE);
        if (!mustBlock && board.has(seat, Star.UNSTOPPABLE)) {
            return 3;
        }
        int end = from;
        for (int i = 0; i < board.fours().size() && end < cells.length; i++) {
            int cell = board.fours().get(i);
            int threat = Star.threat(board.star(seat, cell));
            if (mustBlock
                    ? threat >= Star.FOUR && Star.threat(board.star(1 - seat, cell)) == Star.FIVE
                    : threat > Star.FOUR && (lastFour == ANYWHERE || axisBetween(lastFour, cell) >= 0)) {
                cells[end++] = cell;
            }
        }
        int plies = Tactics.UNKNOWN;
        for (int i = from; i < end && plies == Tactics.UNKNOWN && foursTried < MOST_FOURS; i++) {
            plies = tryFour(board, seat, cells[i], end);
        }
        return plies;
    }

    private int tryFour(ShapeBoard board, int seat, int cell, int from) {
        foursTried++;
        board.mark(seat, cell);
        int plies = Tactics.UNKNOWN;
        if (!board.has(1 - seat, Star.FIVE)) {
            int block = find(board, seat, Star.FIVE);
            board.mark(1 - seat, block);
            plies = attack(board, seat, cell, from);
            board.unmark(1 - seat, block);
        }
        board.unmark(seat, cell);
        return plies == Tactics.UNKNOWN ? plies : plies + 2;
    }

    /** Whether taking a cell leaves the attacker no unstoppable four. */
    private static boolean spoilsAll(ShapeBoard board, int attacker, int taken) {
        for (int i = 0; i < board.fours().size(); i++) {
            int cell = board.fours().get(i);
            if (cell != taken && Star.threat(board.star(attacker, cell)) == Star.UNSTOPPABLE) {
                int axis = axisBetween(cell, taken);
                if (axis < 0) {
                    return false;
                }
                int star = board.starIfBlocked(attacker, cell, axis, (taken - cell) / ShapeBoard.step(axis));
                if (Star.threat(star) == Star.UNSTOPPABLE) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The axis along which two cells are within reach of each other, or -1. */
    private static int axisBetween(int cell, int other) {
        int distance = Math.abs(cell - other);
        int rows = (distance + Shape.REACH) / ShapeBoard.STRIDE;
        int columns = distance - rows * ShapeBoard.STRIDE;
        if (rows > Shape.REACH || columns > Shape.REACH) {
            return -1;
        }
        return rows == 0 ? 0 : columns == 0 ? 1 : columns == rows ? 2 : columns == -rows ? 3 : -1;
    }

    /** The first cell on which a seat could make this threat. The board must have said that it has one. */
    private static int find(ShapeBoard board, int seat, int threat) {
        int i = 0;
        while (Star.threat(board.star(seat, board.fours().get(i))) != threat) {
            i++;
        }
        return board.fours().get(i);
    }
}
