package agon.transport;

import io.netty.buffer.ByteBuf;

/**
 * Turns lines into a server's WebSocket text frames, as in section 5.2 of RFC 6455. Netty's encoder takes a buffer and a
 * write for each frame, which would add an eighth to the cost of a move.
 */
final class TextFrames {
    private static final int WHOLE_TEXT = 0x81;
    private static final int LENGTH_IN_TWO_BYTES = 126;
    private static final int LENGTH_IN_EIGHT_BYTES = 127;

    private TextFrames() {}

    /** Returns one buffer with a frame for each line, and releases the lines. */
    static ByteBuf of(ByteBuf lines) {
        // A header is usually three bytes longer than the line ending that it replaces.
        ByteBuf frames = lines.alloc().ioBuffer(lines.readableBytes() + lines.readableBytes() / 32 + 1);
        for (; lines.isReadable(); lines.skipBytes(1)) {
            int length = lines.bytesBefore((byte) '\n');
            frames.writeByte(WHOLE_TEXT);
            if (length < LENGTH_IN_TWO_BYTES) {
                frames.writeByte(length);
            } else if (length <= 0xFFFF) {
                frames.writeByte(LENGTH_IN_TWO_BYTES).writeShort(length);
            } else {
                frames.writeByte(LENGTH_IN_EIGHT_BYTES).writeLong(length);
            }
            frames.writeBytes(lines, length);
        }
        lines.release();
        return frames;
    }
}
