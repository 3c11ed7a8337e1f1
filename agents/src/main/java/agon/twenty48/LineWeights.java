package agon.twenty48;

/** What {@code monotone} likes and dislikes in one row or column. */
public record LineWeights(
        double empty, double pair, double disorder, double disorderPower, double bulk, double bulkPower, double loss) {

    public static final LineWeights FITTED = new LineWeights(300, 1200, 40, 4, 10, 3.5, 20_000_000);

    int value(int[] ranks) {
        double sum = 0;
        double rise = 0;
        double fall = 0;
        int previousTile = 0;
        for (int i = 0; i < ranks.length; i++) {
            sum += ranks[i] == 0 ? empty : (ranks[i] == previousTile ? pair : 0) - bulk * Math.pow(ranks[i], bulkPower);
            previousTile = ranks[i] == 0 ? previousTile : ranks[i];
            double step = i == 0 ? 0 : Math.pow(ranks[i], disorderPower) - Math.pow(ranks[i - 1], disorderPower);
            rise += Math.max(step, 0);
            fall += Math.max(-step, 0);
        }
        return (int) Math.round(sum - disorder * Math.min(rise, fall));
    }
}
