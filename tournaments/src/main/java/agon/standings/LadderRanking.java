package agon.standings;

import agon.result.Snapshot;

/** A ranking that remembers only each player's latest results, and so stays small enough to be stored. */
interface LadderRanking extends Ranking {
    /** Passes all that it remembers through a snapshot. Only a ranking that has had no result can be loaded. */
    void transfer(Snapshot snapshot);
}
