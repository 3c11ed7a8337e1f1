package agon.exec;

import agon.spec.Names;

/** What the rules tell of a position only when asked, since it takes time and is seldom needed. */
enum Detail {
    VIEW(1),
    KEY(2),
    FEATURES(4);

    final String word = Names.of(this);

    /** Sets of details are bits of an int, because a search handles one at every node. */
    final int bit;

    Detail(int bit) {
        this.bit = bit;
    }
}
