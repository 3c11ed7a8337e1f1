package agon.rating;

import java.util.Arrays;
import java.util.List;

/**
 * Fits the table of what each player scores against each opponent, so that a player can be averaged over opponents that
 * it never met, such as itself. A cell is either the sum or the product of a player's effect and an opponent's.
 */
final class CommonField {
    private static final int MOST_SWEEPS = 500;
    private static final double CLOSE_ENOUGH = 1e-7;

    /** The matches of one player against one opponent. */
    record Cell(int player, int opponent, int played, double total) {
        double mean() {
            return total / played;
        }
    }

    private final boolean isProduct;
    private final Groups groups;
    private final double[] players;
    private final double[] opponents;

    /** By group, the mean effect of its opponents, and how many they are. */
    private final double[] usualOpponents;

    private final int[] fieldSizes;

    /** In {@code groups}, the opponents are numbered after the players. */
    private CommonField(List<Cell> cells, boolean isProduct, Groups groups, double[] players, double[] opponents) {
        this.isProduct = isProduct;
        this.groups = groups;
        this.players = players;
        this.opponents = opponents;
        // Each side in turn is fitted with the other held still.
        refit(cells, true);
        double moved = 1;
        for (int sweep = 0; opponents.length > 1 && sweep < MOST_SWEEPS && moved > CLOSE_ENOUGH; sweep++) {
            moved = refit(cells, false) + refit(cells, true);
        }
        usualOpponents = new double[players.length + opponents.length];
        fieldSizes = new int[usualOpponents.length];
        for (int opponent = 0; opponent < opponents.length; opponent++) {
            int group = groups.of(players.length + opponent);
            usualOpponents[group] += (opponents[opponent] - usualOpponents[group]) / ++fieldSizes[group];
        }
    }

    /** Takes the form that fits better. A product needs scores of one sign, and usually wins where it has them. */
    static CommonField fit(List<Cell> cells, Groups groups, int players, int opponents) {
        CommonField sum = new CommonField(cells, false, groups, new double[players], new double[opponents]);
        if (opponents == 1
                || cells.stream().anyMatch(cell -> cell.total() * cells.get(0).total() <= 0)) {
            return sum;
        }
        double[] ones = new double[opponents];
        Arrays.fill(ones, 1);
        CommonField product = new CommonField(cells, true, groups, new double[players], ones);
        return product.misfit(cells) < sum.misfit(cells) ? product : sum;
    }

    /** The same form, fitted to some of the matches. */
    CommonField refitted(List<Cell> cells) {
        return new CommonField(cells, isProduct, groups, players.clone(), opponents.clone());
    }

    /** What the player would score on average against all the opponents of its group. */
    double mean(int player) {
        return combine(players[player], usualOpponents[groups.of(player)]);
    }

    int fieldSize(int player) {
        return fieldSizes[groups.of(player)];
    }

    /** What a score against one opponent is worth against the whole field. */
    double adjusted(int opponent, double score) {
        double usual = usualOpponents[groups.of(players.length + opponent)];
        return isProduct ? score * usual / opponents[opponent] : score + usual - opponents[opponent];
    }

    /** The squared distances of the cells' means from the fit, each counted once for each of its matches. */
    double misfit(List<Cell> cells) {
        return cells.stream()
                .mapToDouble(cell -> cell.played()
                        * Math.pow(cell.mean() - combine(players[cell.player()], opponents[cell.opponent()]), 2))
                .sum();
    }

    private double combine(double player, double opponent) {
        return isProduct ? player * opponent : player + opponent;
    }

    /** Fits one side's effects, and returns how far they moved, relative to their size. */
    private double refit(List<Cell> cells, boolean isPlayers) {
        double[] own = isPlayers ? players : opponents;
        double[] totals = new double[own.length];
        double[] weights = new double[own.length];
        for (Cell cell : cells) {
            int index = isPlayers ? cell.player() : cell.opponent();
            double other = cell.played() * (isPlayers ? opponents[cell.opponent()] : players[cell.player()]);
            totals[index] += isProduct ? cell.total() : cell.total() - other;
            weights[index] += isProduct ? other : cell.played();
        }
        double moved = 0;
        double size = Double.MIN_NORMAL;
        for (int i = 0; i < own.length; i++) {
            double next = weights[i] == 0 ? own[i] : totals[i] / weights[i];
            moved += Math.abs(next - own[i]);
            size += Math.abs(next);
            own[i] = next;
        }
        return moved / size;
    }
}
