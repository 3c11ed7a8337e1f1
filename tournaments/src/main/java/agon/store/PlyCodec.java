package agon.store;

import agon.game.Game;
import agon.match.Ply;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import java.util.zip.DeflaterInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A match's moves and search details, a column at a time. A move is named where it first occurs and numbered after
 * that. A long match is also compressed, after its times, nodes and values are rounded to the few digits that a replay
 * shows; its totals stay exact in its result.
 */
final class PlyCodec {
    private static final int LONG_MATCH = 2000;
    private static final int COUNT_BITS = 4;
    private static final int VALUE_BITS = 8;
    private static final int FRACTION_BITS = 52;

    /** Over a hundred times the longest match of 2048. */
    private static final int MOST_BYTES = 1 << 27;

    private PlyCodec() {}

    static void pack(Game game, List<Ply> plies, Packer out) {
        boolean isLong = plies.size() >= LONG_MATCH;
        out.number(isLong ? 1 : 0);
        Packer columns = isLong ? new Packer() : out;
        columns.number(plies.size());
        packMoves(game, plies, columns);
        List<Ply> chosen = new ArrayList<>(plies.size());
        for (Ply ply : plies) {
            columns.number(ply.seat() - Ply.NOBODY);
            if (ply.seat() != Ply.NOBODY) {
                chosen.add(ply);
            }
        }
        for (Ply ply : chosen) {
            columns.number(rounded(ply.nanos() / 1000, isLong));
        }
        for (Ply ply : chosen) {
            columns.number(ply.depth());
        }
        for (Ply ply : chosen) {
            columns.number(rounded(ply.nodes(), isLong));
        }
        for (Ply ply : chosen) {
            columns.decimal(isLong ? rounded(ply.value()) : ply.value());
        }
        if (isLong) {
            out.blob(readAll(new DeflaterInputStream(new ByteArrayInputStream(columns.toBytes()))));
        }
    }

    static List<StoredPly> unpack(Unpacker packed) {
        Unpacker in = packed.number() == 0
                ? packed
                : new Unpacker(readAll(new InflaterInputStream(new ByteArrayInputStream(packed.blob()))));
        List<String> moves = unpackMoves(in, in.count());
        long[] seats = column(moves.size(), () -> in.number() + Ply.NOBODY);
        int chosen =
                (int) LongStream.of(seats).filter(seat -> seat != Ply.NOBODY).count();
        long[] micros = column(chosen, in::number);
        long[] depths = column(chosen, in::number);
        long[] nodes = column(chosen, in::number);
        List<StoredPly> plies = new ArrayList<>(moves.size());
        int next = 0;
        for (int i = 0; i < moves.size(); i++) {
            if (seats[i] == Ply.NOBODY) {
                plies.add(new StoredPly(moves.get(i), Ply.NOBODY, 0, 0, Double.NaN, 0));
            } else {
                plies.add(new StoredPly(
                        moves.get(i), (int) seats[i], micros[next], (int) depths[next], in.decimal(), nodes[next]));
                next++;
            }
        }
        return plies;
    }

    private static void packMoves(Game game, List<Ply> plies, Packer out) {
        Map<Integer, Integer> numbers = new HashMap<>();
        for (Ply ply : plies) {
            Integer number = numbers.putIfAbsent(ply.move(), numbers.size() + 1);
            out.number(number == null ? 0 : number);
            if (number == null) {
                out.text(game.name(ply.move()));
            }
        }
    }

    private static List<String> unpackMoves(Unpacker in, int count) {
        List<String> named = new ArrayList<>();
        List<String> moves = new ArrayList<>(count);
        while (moves.size() < count) {
            int number = Unpacker.below(in.number(), named.size() + 1);
            if (number == 0) {
                named.add(in.text());
            }
            moves.add(named.get(number == 0 ? named.size() - 1 : number - 1));
        }
        return moves;
    }

    private static long[] column(int length, LongSupplier reader) {
        long[] column = new long[length];
        Arrays.setAll(column, i -> reader.getAsLong());
        return column;
    }

    private static long rounded(long count, boolean isLong) {
        return isLong ? roundOff(count, Long.SIZE - Long.numberOfLeadingZeros(count) - COUNT_BITS) : count;
    }

    private static double rounded(double value) {
        return Double.longBitsToDouble(roundOff(Double.doubleToLongBits(value), FRACTION_BITS - VALUE_BITS));
    }

    private static long roundOff(long value, int lowBits) {
        return lowBits <= 0 ? value : (value + (1L << (lowBits - 1))) >>> lowBits << lowBits;
    }

    private static byte[] readAll(InputStream stream) {
        try (stream) {
            return stream.readNBytes(MOST_BYTES);
        } catch (IOException notDeflated) {
            throw Unpacker.damaged();
        }
    }
}
