package agon.expectimax;

/**
 * The means found during one decision, which all the threads share.
 *
 * @param deep a second copy of the means that cost most, where the many cheap ones can't push them out
 * @param cutoff the likelihood at which the search ends a line
 */
record MeanCache(ValueCache all, ValueCache deep, double cutoff) {
    // A mean is deep if it has so many decisions below it, and is so many times as likely as the cutoff.
    private static final int DEEP = 4;
    private static final double DEEP_ODDS = 300;

    /** NaN unless the key was stored with at least this depth. */
    double get(long key, int depth, double likelihood) {
        double value = all.get(key, depth);
        if (Double.isNaN(value) && isDeep(depth, likelihood)) {
            value = deep.get(key, depth);
            if (!Double.isNaN(value)) {
                put(key, depth, likelihood, value);
            }
        }
        return value;
    }

    void put(long key, int depth, double likelihood, double value) {
        all.put(key, depth, value);
        if (isDeep(depth, likelihood)) {
            deep.put(key, depth, value);
        }
    }

    void clear() {
        all.clear();
        deep.clear();
    }

    private boolean isDeep(int depth, double likelihood) {
        return depth >= DEEP && likelihood >= DEEP_ODDS * cutoff;
    }
}
