package agon.store;

import agon.match.Reason;
import agon.result.Effort;
import agon.result.Result;
import java.util.ArrayList;
import java.util.List;

/** The column {@code results.result}. */
final class ResultCodec {
    /** A reason is stored as its place here, so this list may only grow at its end. */
    static final List<Reason> REASONS = List.of(
            Reason.RULES,
            Reason.TIMEOUT,
            Reason.ILLEGAL,
            Reason.CRASH,
            Reason.DISCONNECT,
            Reason.RESIGN,
            Reason.MEMORY);

    private ResultCodec() {}

    static byte[] pack(Result result) {
        Packer out = new Packer()
                .number(result.match())
                .number(result.round())
                .number(result.opening())
                .number(Integer.toUnsignedLong(result.line()))
                .number(result.milestone())
                .number(result.pausedNanos())
                .number(result.seats().size());
        for (Result.Seat seat : result.seats()) {
            Effort effort = seat.effort();
            out.number(seat.player())
                    .decimal(seat.score())
                    .number(seat.forfeit() == null ? 0 : REASONS.indexOf(seat.forfeit()))
                    .number(effort.moves())
                    .number(effort.nanos())
                    .number(effort.searches())
                    .number(effort.depths())
                    .number(effort.nodes());
        }
        // Only a puzzle has a cost, and it has one seat.
        Double cost = result.seats().get(0).cost();
        return (cost == null ? out : out.decimal(cost)).toBytes();
    }

    static Result unpack(byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        return new Result(in.number(), in.integer(), in.integer(), in.integer(), in.integer(), in.number(), seats(in));
    }

    private static List<Result.Seat> seats(Unpacker in) {
        int count = in.count();
        List<Result.Seat> seats = new ArrayList<>(count);
        while (seats.size() < count) {
            int player = in.integer();
            double score = in.decimal();
            Reason reason = in.oneOf(REASONS);
            Effort effort = new Effort(in.number(), in.number(), in.number(), in.number(), in.number());
            Double cost = count == 1 && in.hasMore() ? in.decimal() : null;
            seats.add(new Result.Seat(player, score, reason == Reason.RULES ? null : reason, effort, cost));
        }
        return seats;
    }
}
