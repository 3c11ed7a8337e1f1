package agon.train;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.function.LongUnaryOperator;

/** What has been learned so far. Its players run on several threads at once, and its other methods between games. */
public interface Learner {
    /** For one thread: takes a seed, plays one game and learns from it, and returns a figure for the learning curve. */
    LongUnaryOperator newPlayer();

    /** A code for those settings that must stay the same for as long as a run goes on. */
    int settingsCode();

    /** Everything learned, for a checkpoint. It starts with {@code reserved} free bytes, for the run's own totals. */
    byte[] save(int reserved);

    /** Reads what {@link #save} wrote, up to the end of the buffer. */
    void restore(ByteBuffer saved);

    /** Writes the weights for playing. */
    void write(Path file) throws IOException;
}
