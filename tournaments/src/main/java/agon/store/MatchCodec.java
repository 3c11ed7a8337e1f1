package agon.store;

import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Setup;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The column {@code matches.record}. It names its game, players and moves, so it can be read with no other help. */
final class MatchCodec {
    /** A record ends in fields that only some matches have, each after its tag. This one is a number for each seat. */
    private static final int VERSIONS = 1;

    private static final int COST = 2;

    /** The seat of a guest. There is one such field for each guest. */
    private static final int GUEST = 3;

    /** What a record begins with. */
    private record Head(
            int round, int opening, String game, String position, List<String> players, List<Double> scores) {
        static Head read(Unpacker in) {
            Head head =
                    new Head(in.integer(), in.integer(), in.text(), in.text(), new ArrayList<>(), new ArrayList<>());
            for (int left = in.count(); left > 0; left--) {
                head.players.add(in.text());
                head.scores.add(in.decimal());
            }
            return head;
        }
    }

    private MatchCodec() {}

    static byte[] pack(Setup setup, MatchRecord record, int round, int opening) {
        Packer out = new Packer()
                .number(round)
                .number(opening)
                .text(setup.game().spec().toString())
                .text(Objects.requireNonNullElse(setup.position(), ""))
                .number(setup.seats().size());
        boolean hasVersions = false;
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            Entrant entrant = setup.seats().get(seat);
            hasVersions |= entrant.version() != null;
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
        if (hasVersions) {
            out.number(VERSIONS);
            setup.seats().forEach(entrant -> out.number(entrant.versionNumber()));
        }
        if (record.cost() != null) {
            out.number(COST).decimal(record.cost());
        }
        for (int seat = 0; seat < setup.seats().size(); seat++) {
            if (setup.seats().get(seat).isGuest()) {
                out.number(GUEST).number(seat);
            }
        }
        return out.toBytes();
    }

    /** Reads no further than the names, which is much quicker than reading the moves. */
    static List<String> players(byte[] bytes) {
        return Head.read(new Unpacker(bytes)).players();
    }

    static StoredMatch unpack(long id, long tournament, Instant finished, byte[] bytes) {
        Unpacker in = new Unpacker(bytes);
        Head head = Head.read(in);
        List<Fault> faults = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            faults.add(new Fault(in.integer(), in.oneOf(ResultCodec.REASONS), in.integer(), in.text(), in.text()));
        }
        List<StoredPly> plies = PlyCodec.unpack(in);
        List<Integer> versions = new ArrayList<>();
        Double cost = null;
        Set<Integer> guests = new HashSet<>();
        while (in.hasMore()) {
            switch (in.integer()) {
                case VERSIONS -> head.players().forEach(player -> versions.add(in.integer()));
                case COST -> cost = in.decimal();
                case GUEST -> guests.add(in.integer());
                default -> throw Unpacker.damaged();
            }
        }
        return new StoredMatch(
                id,
                tournament,
                head.round(),
                head.opening(),
                finished,
                head.game(),
                head.position().isEmpty() ? null : head.position(),
                head.players(),
                versions,
                guests,
                plies,
                head.scores(),
                faults,
                cost);
    }
}
