package agon.text;

import agon.spec.BadInput;
import java.io.IOException;
import java.io.Reader;

/** Refuses a line that is too long, which {@link java.io.BufferedReader#readLine} would read whole into memory. */
final class LineLimit extends Reader {
    /** This is several times the length of the longest match of 2048. */
    private static final int LONGEST_LINE = 16_000_000;

    private final Reader text;
    private int column;

    LineLimit(Reader text) {
        this.text = text;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        for (int i = offset; i < offset + count; i++) {
            column = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : column + 1;
            if (column > LONGEST_LINE) {
                throw new BadInput("has a line longer than the limit of " + LONGEST_LINE + " characters");
            }
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
