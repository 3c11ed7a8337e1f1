package agon.windows;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Pointer;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Arrays;
import org.apache.commons.io.output.WriterOutputStream;
import org.jspecify.annotations.Nullable;

/** Stdout or stderr on Windows. */
public enum StandardStream {
    OUT,
    ERR;

    private static final int STD_OUTPUT_HANDLE = -11;
    private static final int STD_ERROR_HANDLE = -12;
    private static final int FILE_TYPE_PIPE = 3;

    public boolean isConsole() {
        return Kernel32.GetConsoleMode(handle(), new int[1]);
    }

    public boolean isPipe() {
        return Kernel32.GetFileType(handle()) == FILE_TYPE_PIPE;
    }

    /** A stream that takes UTF-8. A console would read those bytes in its own code page, so it is given characters. */
    public OutputStream open() throws IOException {
        if (!isConsole()) {
            return new FileOutputStream(this == OUT ? FileDescriptor.out : FileDescriptor.err);
        }
        return WriterOutputStream.builder()
                .setWriter(new ConsoleWriter())
                .setCharset(UTF_8)
                .setWriteImmediately(true)
                .get();
    }

    private @Nullable Pointer handle() {
        return Kernel32.GetStdHandle(this == OUT ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    }

    private final class ConsoleWriter extends Writer {
        @Override
        public void write(char[] text, int from, int length) throws IOException {
            char[] part = Arrays.copyOfRange(text, from, from + length);
            if (!Kernel32.WriteConsoleW(handle(), part, length, new int[1], null)) {
                throw new IOException("the console has been closed");
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
