package agon.store;

import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Setup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The column {@code matches.record}. It names its game, players and moves, so it can be read with no other help. */
final class MatchCodec {
    /** A record ends in fields that only some matches have, each after its tag. This one is a number for each seat. */
    private static final int VERSIONS = 1;

    private static final int COST = 2;

    private MatchCodec() {}

    static byte[] pack(Setup setup, MatchRecord record, int round, int opening) {
        Packer out = new Packer()
                .number(round)
                .number(opening)
                .text(setup.game().spec().toString())
                .text(Objects.requireNonNullElse(setup.position(), ""))
                .number(setup.seats().size());
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            Entrant entrant = setup.seats().get(seat);
            out.text(entrant.name()).decimal(record.scores().get(seat));
        }
        out.number(record.faults().size());
        for (Fault fault : record.faults()) {
            out.number(fault.seat())
                    .number(ResultCodec.REASONS.indexOf(fault.reason()))
                    .number(fault.ply())
                    .text(fault.detail())
                    .text(fault.stderr());
        }
        PlyCodec.pack(setup.game(), record.plies(), out);
        if (setup.seats().stream().anyMatch(entrant -> entrant.version() != null)) {
            out.number(VERSIONS);
            setup.seats().forEach(entrant -> out.number(entrant.versionNumber()));
        }
        if (record.cost() != null) {
            out.number(COST).decimal(record.cost());
        }
        return out.toBytes();
    }

    static StoredMatch unpack(long id, long tournament, Instant finished, byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        int round = in.integer();
        int opening = in.integer();
        String game = in.text();
        String position = in.text();
        List<String> players = new ArrayList<>();
        List<Double> scores = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            players.add(in.text());
            scores.add(in.decimal());
        }
        List<Fault> faults = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            faults.add(new Fault(in.integer(), in.oneOf(ResultCodec.REASONS), in.integer(), in.text(), in.text()));
        }
        List<StoredPly> plies = PlyCodec.unpack(in);
        List<Integer> versions = new ArrayList<>();
        Double cost = null;
        while (in.hasMore()) {
            switch (in.integer()) {
                case VERSIONS -> players.forEach(player -> versions.add(in.integer()));
                case COST -> cost = in.decimal();
                default -> throw Unpacker.damaged();
            }
        }
        return new StoredMatch(
                id,
                tournament,
                round,
                opening,
                finished,
                game,
                position.isEmpty() ? null : position,
                players,
                versions,
                plies,
                scores,
                faults,
                cost);
    }
}
