package agon.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;

/**
 * Decodes UTF-8, and refuses other bytes unless the text is PGN. PGN's standard encoding is Latin-1, but newer tools
 * write UTF-8, and a collection that was joined from several files may have both.
 */
final class TextDecoder extends CharsetDecoder {
    /** Latin-1, with the letters that chess programs on Windows add to it. */
    private static final Charset WINDOWS_LATIN_1 = Charset.forName("windows-1252");

    private final CharsetDecoder utf8 = UTF_8.newDecoder();
    private int bytesSearched;
    private boolean isPgn;

    TextDecoder() {
        super(UTF_8, 1, 1);
    }

    @Override
    protected CoderResult decodeLoop(ByteBuffer in, CharBuffer out) {
        if (!isPgn && bytesSearched < TextFiles.HEAD_LENGTH) {
            bytesSearched += in.remaining();
            isPgn = Pgn.isPgn(ISO_8859_1.decode(in.duplicate()).toString());
        }
        CoderResult result = utf8.decode(in, out, false);
        while (isPgn && result.isError()) {
            if (!out.hasRemaining()) {
                return CoderResult.OVERFLOW;
            }
            out.put(new String(new byte[] {in.get()}, WINDOWS_LATIN_1));
            result = utf8.decode(in, out, false);
        }
        return result;
    }
}
