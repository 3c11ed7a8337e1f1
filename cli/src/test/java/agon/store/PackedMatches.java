package agon.store;

import agon.clock.TimeControl;
import agon.game.Games;
import agon.match.Entrant;
import agon.match.Fault;
import agon.match.MatchRecord;
import agon.match.Ply;
import agon.match.Reason;
import agon.match.Setup;
import agon.spec.Origin;
import agon.spec.Spec;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Lets the fuzzer reach the codecs of stored matches. */
public final class PackedMatches {
    private PackedMatches() {}

    public static void read(byte[] bytes) {
        MatchCodec.unpack(1, 1, Instant.EPOCH, bytes);
    }

    /** A short match and a compressed one. */
    public static List<byte[]> examples() {
        Entrant entrant = new Entrant("a", Spec.parse("random"), Origin.NETWORK, TimeControl.NONE);
        Setup setup =
                new Setup(1, Games.bundled().get("2048"), null, List.of(), 1, OptionalLong.of(1), List.of(entrant));
        List<Fault> faults = List.of(new Fault(0, Reason.CRASH, 2, "It ended.", ""));
        return Stream.of(3, 3000)
                .map(length -> Collections.nCopies(length, new Ply(1, 0, 5000, 2, 1.5, 99)))
                .map(plies -> MatchCodec.pack(setup, new MatchRecord(plies, List.of(4.0), faults, 4, 0), 1, 0))
                .toList();
    }
}
