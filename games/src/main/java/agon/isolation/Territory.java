package agon.isolation;

import agon.grid.Bits;

/** Shares the free squares out by who gets there first (a Voronoi diagram). */
final class Territory {
    private Territory() {}

    /** How many squares the seat can reach in fewer moves than any opponent. */
    static int count(Isolation game, IsolationState state, int seat) {
        Movement movement = game.movement();
        long freeLow = state.freeLow();
        long freeHigh = state.freeHigh();
        long ownLow = state.movesLow(seat);
        long ownHigh = state.movesHigh(seat);
        long oppLow = 0;
        long oppHigh = 0;
        for (int other = state.after(seat); other != seat; other = state.after(other)) {
            oppLow |= state.movesLow(other);
            oppHigh |= state.movesHigh(other);
        }
        long unseenLow = freeLow;
        long unseenHigh = freeHigh;
        int count = 0;
        while ((ownLow | ownHigh) != 0) {
            count += Bits.count(ownLow & ~oppLow, ownHigh & ~oppHigh);
            unseenLow &= ~(ownLow | oppLow);
            unseenHigh &= ~(ownHigh | oppHigh);
            long nextOwnLow = movement.spreadLow(ownLow, ownHigh, freeLow, freeHigh) & unseenLow;
            ownHigh = movement.spreadHigh(ownLow, ownHigh, freeLow, freeHigh) & unseenHigh;
            ownLow = nextOwnLow;
            long nextOppLow = movement.spreadLow(oppLow, oppHigh, freeLow, freeHigh) & unseenLow;
            oppHigh = movement.spreadHigh(oppLow, oppHigh, freeLow, freeHigh) & unseenHigh;
            oppLow = nextOppLow;
        }
        return count;
    }
}
