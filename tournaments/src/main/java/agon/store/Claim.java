package agon.store;

/** The sole right to play a tournament, until it is closed or this process ends. */
public final class Claim implements AutoCloseable {
    /** Stands for the matches outside any tournament, which any process may play. */
    public static final Claim UNRATED = new Claim(0, () -> {});

    private final long tournament;
    private final Runnable release;

    Claim(long tournament, Runnable release) {
        this.tournament = tournament;
        this.release = release;
    }

    public long tournament() {
        return tournament;
    }

    @Override
    public void close() {
        release.run();
    }
}
