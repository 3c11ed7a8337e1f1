package agon.store;

import agon.result.Result;
import java.util.List;
import java.util.function.Consumer;

/** One player's matches in one tournament, in the order of storing. They stay packed, at about 6 bytes each. */
public final class PlayerHistory {
    /** Who played one match, and how it went. */
    public static final class Line {
        private final long sequence;
        private final boolean isForfeit;
        private final int[] players;
        private final double[] scores;

        private Line(Unpacker in, long previous, int player, int seats) {
            long head = in.number();
            isForfeit = head % 2 == 1;
            long own = head / 2 % seats;
            sequence = previous + head / 2 / seats;
            players = new int[seats];
            scores = new double[seats];
            for (int seat = 0; seat < seats; seat++) {
                players[seat] = seat == own ? player : in.integer();
                scores[seat] = in.decimal();
            }
        }

        /** Its place from 1 among its tournament's results. */
        public long sequence() {
            return sequence;
        }

        /** Whether the player whose history this is forfeited it. */
        public boolean isForfeit() {
            return isForfeit;
        }

        public int seats() {
            return players.length;
        }

        /** The entrant's number. */
        public int player(int seat) {
            return players[seat];
        }

        public double score(int seat) {
            return scores[seat];
        }

        /** Where an entrant sat, or -1 if it didn't play. */
        public int seatOf(int player) {
            int seat = players.length - 1;
            while (seat >= 0 && players[seat] != player) {
                seat--;
            }
            return seat;
        }
    }

    /** A stretch of a history, as a row of {@code histories} holds it. */
    @SuppressWarnings("ArrayRecordComponent") // Batches are never compared.
    record Batch(int matches, byte[] bytes) {}

    /** Packs a batch. */
    static final class Builder {
        private final Packer out = new Packer();
        private int matches;
        private long previous;

        /** One number holds the step from the previous match, the player's seat, and whether it forfeited. */
        void add(long sequence, List<Result.Seat> seats, int own) {
            out.number(2 * (seats.size() * (sequence - previous) + own)
                    + (seats.get(own).forfeit() == null ? 0 : 1));
            for (int seat = 0; seat < seats.size(); seat++) {
                if (seat != own) {
                    out.number(seats.get(seat).player());
                }
                out.decimal(seats.get(seat).score());
            }
            previous = sequence;
            matches++;
        }

        Batch build() {
            return new Batch(matches, out.toBytes());
        }
    }

    private final int player;
    private final int seats;
    private final List<Batch> batches;

    PlayerHistory(int player, int seats, List<Batch> batches) {
        this.seats = seats;
        this.player = player;
        this.batches = batches;
    }

    /** The entrant's number. */
    public int player() {
        return player;
    }

    public int size() {
        return batches.stream().mapToInt(Batch::matches).sum();
    }

    public void forEach(Consumer<Line> action) {
        for (Batch batch : batches) {
            Unpacker in = new Unpacker(batch.bytes());
            long previous = 0;
            for (int left = batch.matches(); left > 0; left--) {
                Line line = new Line(in, previous, player, seats);
                action.accept(line);
                previous = line.sequence;
            }
        }
    }
}
