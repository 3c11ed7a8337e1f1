package agon.client;

import agon.codec.BadMessage;
import agon.codec.Encoder;
import agon.link.LineReader;
import agon.message.Message;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** One message a line, over a socket or a program's own stdin and stdout. */
final class StreamConnection implements Connection {
    private final LineReader lines;
    private final OutputStream out;
    private final Closeable source;

    StreamConnection(InputStream in, OutputStream out, Closeable source) {
        this.lines = new LineReader(new BufferedInputStream(in), LONGEST_LINE);
        this.out = new BufferedOutputStream(out);
        this.source = source;
    }

    @Override
    public Message receive() throws IOException, BadMessage {
        if (!lines.next()) {
            throw new EOFException("the server closed the connection");
        }
        return lines.message();
    }

    @Override
    public synchronized void send(Message message) throws IOException {
        Encoder.write(message, out);
        out.write('\n');
        out.flush();
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
