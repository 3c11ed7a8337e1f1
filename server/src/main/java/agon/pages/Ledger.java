package agon.pages;

import agon.match.Entrant;
import agon.match.Reason;
import agon.result.Result;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who played each match of one tournament and how it went, in the order of storing. The store has no index by player,
 * which would slow every commit. Here a million matches take 22 MB, and a few milliseconds to search.
 */
final class Ledger {
    private static final Reason[] REASONS = Reason.values();

    private final int seats;
    private final int kept;
    private List<String> names = List.of();
    private int size;
    private long dropped;
    private boolean isFinal;
    private long[] ids = new long[0];

    // Each of these has an item for every seat of every row.
    private short[] players = new short[0];
    private float[] scores = new float[0];
    private byte[] reasons = new byte[0];

    /** It shows only the latest {@code kept} matches. */
    Ledger(int seats, int kept) {
        this.seats = seats;
        this.kept = kept;
    }

    /** Reads the results that are new. */
    void update(Tournament tournament, Store store) {
        if (!isFinal) {
            isFinal = tournament.status() == Status.FINISHED;
            // A sequential test drops the results that came in after its verdict.
            size = isFinal && tournament.definition().format().mayEndEarly() ? 0 : size;
            store.matches().resultsAfter(tournament.id(), dropped + size, this::add);
            // Read last, because whoever is in a ladder's results had joined it by then.
            names = store.tournaments().get(tournament.id()).definition().entrants().stream()
                    .map(Entrant::name)
                    .toList();
        }
    }

    /** Oldest first. */
    IntStream rows() {
        return IntStream.range(Math.max(0, size - kept), size);
    }

    IntPredicate playedBy(String name) {
        int player = numberOf(name);
        return row -> seatOf(row, player) >= 0;
    }

    /** The entrant's number, or -1. */
    int numberOf(String name) {
        return names.indexOf(name);
    }

    /** A tuning's candidates are no entrants, and have only numbers. */
    String name(int row, int seat) {
        return player(row, seat) < names.size() ? names.get(player(row, seat)) : "candidate";
    }

    int seats() {
        return seats;
    }

    /** How many matches were stored before a row. Unlike the row, this never changes. */
    long place(int row) {
        return dropped + row;
    }

    long id(int row) {
        return ids[row];
    }

    /** The entrant's number. */
    int player(int row, int seat) {
        return players[row * seats + seat];
    }

    /** Where an entrant sat, or -1 if it didn't play. */
    int seatOf(int row, int player) {
        int seat = seats - 1;
        while (seat >= 0 && player(row, seat) != player) {
            seat--;
        }
        return seat;
    }

    double score(int row, int seat) {
        return scores[row * seats + seat];
    }

    @Nullable
    Reason forfeit(int row, int seat) {
        Reason reason = REASONS[reasons[row * seats + seat]];
        return reason == Reason.RULES ? null : reason;
    }

    @SuppressWarnings("EnumOrdinal") // It never leaves memory.
    void add(Result result) {
        if (size / 2 == kept) {
            dropOlderHalf();
        }
        if (size == ids.length) {
            ids = Arrays.copyOf(ids, size + size / 2 + 64);
            players = Arrays.copyOf(players, ids.length * seats);
            scores = Arrays.copyOf(scores, players.length);
            reasons = Arrays.copyOf(reasons, players.length);
        }
        ids[size] = result.match();
        int at = size++ * seats;
        for (Result.Seat seat : result.seats()) {
            players[at] = (short) seat.player();
            scores[at] = (float) seat.score();
            reasons[at++] = (byte) (seat.forfeit() == null ? Reason.RULES : seat.forfeit()).ordinal();
        }
    }

    private void dropOlderHalf() {
        System.arraycopy(ids, kept, ids, 0, kept);
        for (Object column : List.of(players, scores, reasons)) {
            System.arraycopy(column, kept * seats, column, 0, kept * seats);
        }
        size = kept;
        dropped += kept;
    }
}
