package agon.run;

import agon.result.Result;

/** Hears of each match once it is on the disk. It is called on the store's thread, so it should be brief. */
@FunctionalInterface
public interface RunListener {
    RunListener NONE = result -> {};

    void stored(Result result);
}
