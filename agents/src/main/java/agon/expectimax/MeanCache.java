package agon.expectimax;

/**
 * One thread's view of the means found during a decision. A mean that cost more to find is kept in more places.
 *
 * @param own has every mean. It may be the shared cache itself.
 * @param shared has the means that cost more to find than to fetch from another core
 * @param deep is shared too, and has the means that cost most, where the many cheap ones can't push them out
 * @param cutoff the likelihood at which the search ends a line
 */
record MeanCache(ValueCache own, ValueCache shared, ValueCache deep, double cutoff) {
    // A mean goes into a cache if it has so many decisions below it, and is so many times as likely as the cutoff.
    private static final int SHARED_DEPTH = 3;
    private static final double SHARED_ODDS = 25;
    private static final int DEEP_DEPTH = 4;
    private static final double DEEP_ODDS = 300;

    /** NaN unless the key was stored with at least this depth. */
    double get(long key, int depth, double likelihood) {
        double value = own.get(key, depth);
        if (!Double.isNaN(value)) {
            return value;
        }
        if (isShared(depth, likelihood)) {
            value = shared.get(key, depth);
        }
        if (Double.isNaN(value) && isDeep(depth, likelihood)) {
            value = deep.get(key, depth);
        }
        if (!Double.isNaN(value)) {
            put(key, depth, likelihood, value);
        }
        return value;
    }

    void put(long key, int depth, double likelihood, double value) {
        own.put(key, depth, value);
        if (isShared(depth, likelihood)) {
            shared.put(key, depth, value);
        }
        if (isDeep(depth, likelihood)) {
            deep.put(key, depth, value);
        }
    }

    void clear() {
        own.clear();
        shared.clear();
        deep.clear();
    }

    private boolean isShared(int depth, double likelihood) {
        return own != shared && depth >= SHARED_DEPTH && likelihood >= SHARED_ODDS * cutoff;
    }

    private boolean isDeep(int depth, double likelihood) {
        return depth >= DEEP_DEPTH && likelihood >= DEEP_ODDS * cutoff;
    }
}
