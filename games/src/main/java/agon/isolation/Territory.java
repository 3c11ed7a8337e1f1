package agon.isolation;

import agon.grid.Bits;

/**
 * Shares the free squares out by who gets there first (a Voronoi diagram). A seat and its opponents spread one ring at
 * a time. It is reused, so that nothing is allocated.
 */
final class Territory {
    /** How queens are taken to travel. For knights it makes no difference. */
    enum Travel {
        /** By their real moves. */
        SLIDE,
        /**
         * One real move, and then a square at a time. It predicts nearly as well as sliding, at a third of the cost.
         */
        SLIDE_THEN_WALK,
        /** A square at a time, which tells whose a square will be once the long lanes have closed. */
        WALK
    }

    private final Movement movement;
    private final boolean startsWalking;
    private final boolean walking;

    // The squares that the seat reaches no later than any opponent, and the reverse. Ties are in both.
    long ownLow;
    long ownHigh;
    long oppLow;
    long oppHigh;

    Territory(Movement movement, Travel travel) {
        this.movement = movement;
        startsWalking = travel == Travel.WALK;
        walking = travel != Travel.SLIDE;
    }

    /** Works out a seat's share, which the other methods then read. */
    Territory share(IsolationState state, int seat) {
        long rivalsLow = 0;
        long rivalsHigh = 0;
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            rivalsLow |= startsWalking ? state.stepsLow(other) : state.movesLow(other);
            rivalsHigh |= startsWalking ? state.stepsHigh(other) : state.movesHigh(other);
        }
        long nearLow = startsWalking ? state.stepsLow(seat) : state.movesLow(seat);
        long nearHigh = startsWalking ? state.stepsHigh(seat) : state.movesHigh(seat);
        spread(nearLow, nearHigh, rivalsLow, rivalsHigh, state.freeLow(), state.freeHigh());
        return this;
    }

    /** How many squares the seat reaches first. */
    int count() {
        return Bits.count(ownLow & ~oppLow, ownHigh & ~oppHigh);
    }

    /** How many more squares the seat reaches first than its opponents do. */
    int lead() {
        return Bits.count(ownLow, ownHigh) - Bits.count(oppLow, oppHigh);
    }

    /** Leaves the tied squares to one side. */
    void awardTies(boolean toSeat) {
        long tiedLow = ownLow & oppLow;
        long tiedHigh = ownHigh & oppHigh;
        ownLow ^= toSeat ? 0 : tiedLow;
        ownHigh ^= toSeat ? 0 : tiedHigh;
        oppLow ^= toSeat ? tiedLow : 0;
        oppHigh ^= toSeat ? tiedHigh : 0;
    }

    /** As {@link #share}, from the squares that each side reaches in one move. */
    void spread(long nearLow, long nearHigh, long rivalsLow, long rivalsHigh, long freeLow, long freeHigh) {
        ownLow = nearLow;
        ownHigh = nearHigh;
        oppLow = rivalsLow;
        oppHigh = rivalsHigh;
        if (movement.wide) {
            spreadTwoWords(freeLow, freeHigh);
        } else {
            spreadOneWord(freeLow);
        }
    }

    /** The solver spends much of its time here, so small boards don't pay for a second word. */
    private void spreadOneWord(long free) {
        long own = ownLow;
        long opp = oppLow;
        long unseen = free & ~(own | opp);
        long gained = unseen;
        while (gained != 0 && unseen != 0) {
            long ownGain = unseen & ringLow(own, 0, free, 0);
            long oppGain = unseen & ringLow(opp, 0, free, 0);
            own |= ownGain;
            opp |= oppGain;
            gained = ownGain | oppGain;
            unseen ^= gained;
        }
        ownLow = own;
        oppLow = opp;
    }

    private void spreadTwoWords(long freeLow, long freeHigh) {
        long gained = -1;
        while (gained != 0) {
            long unseenLow = freeLow & ~(ownLow | oppLow);
            long unseenHigh = freeHigh & ~(ownHigh | oppHigh);
            if ((unseenLow | unseenHigh) == 0) {
                return;
            }
            long ownGainLow = unseenLow & ringLow(ownLow, ownHigh, freeLow, freeHigh);
            long ownGainHigh = unseenHigh & ringHigh(ownLow, ownHigh, freeLow, freeHigh);
            long oppGainLow = unseenLow & ringLow(oppLow, oppHigh, freeLow, freeHigh);
            long oppGainHigh = unseenHigh & ringHigh(oppLow, oppHigh, freeLow, freeHigh);
            ownLow |= ownGainLow;
            ownHigh |= ownGainHigh;
            oppLow |= oppGainLow;
            oppHigh |= oppGainHigh;
            gained = ownGainLow | ownGainHigh | oppGainLow | oppGainHigh;
        }
    }

    private long ringLow(long low, long high, long freeLow, long freeHigh) {
        return walking ? movement.aroundLow(low, high) : movement.spreadLow(low, high, freeLow, freeHigh);
    }

    private long ringHigh(long low, long high, long freeLow, long freeHigh) {
        return walking ? movement.aroundHigh(low, high) : movement.spreadHigh(low, high, freeLow, freeHigh);
    }
}
