package agon.message;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of the protocol. A null stands for a field that is left out. */
public sealed interface Message {
    int PROTOCOL = 1;

    /** The longest line that a bot may send, in bytes, without its line ending. */
    int LONGEST_LINE = 64 * 1024;

    /** A bot's first message. */
    record Hello(
            int protocol, @Nullable String name, @Nullable String token, int parallel) implements Message {
        /** The answer if this is not a protocol that Agon speaks. */
        public @Nullable Problem unsupported() {
            String advice = "say \"protocol\":" + PROTOCOL + " in hello, since Agon supports no other version";
            return protocol == PROTOCOL ? null : Problem.of(ErrorCode.UNSUPPORTED_PROTOCOL, advice);
        }

        /** Without the token, which must never reach a log. */
        @Override
        public String toString() {
            return "Hello[name=" + name + ", parallel=" + parallel + "]";
        }
    }

    record Welcome(int protocol, String name, List<String> opponents) implements Message {}

    /** Asks for matches: on the ladder if there is no opponent, and without end if there is no number. */
    record Seek(
            String game,
            @Nullable String opponent,
            @Nullable Integer matches) implements Message {}

    /**
     * Begins a match, or after a reconnection brings the bot up to date with it.
     *
     * @param seed for the bot's own random choices; it is 0 from a server that sends none
     */
    record Start(
            long match,
            String game,
            int seat,
            List<String> players,
            @Nullable String position,
            List<String> moves,
            long seed)
            implements Message {}

    /**
     * Asks for a move.
     *
     * @param last every move since the previous message about this match
     * @param faults the forfeits so far, after which a match of three or more seats goes on
     */
    record Turn(
            long id,
            long match,
            String game,
            int seat,
            Map<String, Object> state,
            List<String> legal,
            List<String> last,
            long timeMs,
            @Nullable Long incrementMs,
            List<Forfeit> faults)
            implements Message {}

    record Move(long id, String move, Info info) implements Message {}

    record Resign(long id) implements Message {}

    record End(long match, int seat, List<Double> scores, String reason, List<String> last, List<Forfeit> faults)
            implements Message {}

    /**
     * The message of type {@code error}.
     *
     * @param code an {@link ErrorCode}, kept as text since a newer server may know more of them
     * @param id of the turn that it is about
     */
    record Problem(
            String code,
            String message,
            @Nullable Long id,
            @Nullable Long match) implements Message {
        public static Problem of(ErrorCode code, String message) {
            return new Problem(code.toString(), message, null, null);
        }

        public static Problem ofTurn(ErrorCode code, String message, long id) {
            return new Problem(code.toString(), message, id, null);
        }

        public static Problem tooLarge() {
            return of(ErrorCode.TOO_LARGE, "a line may have at most " + LONGEST_LINE + " bytes");
        }

        public boolean is(ErrorCode known) {
            return known.toString().equals(code);
        }
    }

    record Ping() implements Message {}

    record Pong() implements Message {}
}
