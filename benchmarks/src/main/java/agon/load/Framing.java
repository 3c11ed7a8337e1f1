package agon.load;

import java.util.List;

/** How {@link Swarm} marks off its messages. Each character of its text stands for one byte. */
enum Framing {
    LINES {
        @Override
        String greeting() {
            return "";
        }

        @Override
        String wrap(String message) {
            return message + "\n";
        }

        @Override
        int split(String text, List<String> messages) {
            int from = 0;
            for (int end = text.indexOf('\n'); end >= 0; from = end + 1, end = text.indexOf('\n', from)) {
                messages.add(text.substring(from, end));
            }
            return from;
        }
    },

    /** Only as much of RFC 6455 as a swarm needs: short text frames out, with a mask of zeros, and whole ones in. */
    WEBSOCKET {
        private static final char TEXT = 0x81;
        private static final int MASKED = 0x80;
        private static final int TWO_BYTE_LENGTH = 126;

        @Override
        String greeting() {
            return """
                    GET /bot HTTP/1.1
                    Host: localhost
                    Upgrade: websocket
                    Connection: Upgrade
                    Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==
                    Sec-WebSocket-Version: 13

                    """.replace("\n", "\r\n");
        }

        @Override
        String wrap(String message) {
            return "" + TEXT + (char) (MASKED | message.length()) + "\0\0\0\0" + message;
        }

        @Override
        int split(String text, List<String> messages) {
            int from = 0;
            while (from + 4 <= text.length()) {
                boolean isLong = text.charAt(from + 1) == TWO_BYTE_LENGTH;
                int start = from + (isLong ? 4 : 2);
                int end = start + (isLong ? text.charAt(from + 2) << 8 | text.charAt(from + 3) : text.charAt(from + 1));
                if (end > text.length()) {
                    break;
                }
                messages.add(text.substring(start, end));
                from = end;
            }
            return from;
        }
    };

    /** What is sent, and must be answered, before any message. */
    abstract String greeting();

    abstract String wrap(String message);

    /** Adds the whole messages in some text, and returns where the rest starts. */
    abstract int split(String text, List<String> messages);
}
