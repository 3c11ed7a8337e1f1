package agon.tuning;

import agon.definition.Definition;
import agon.spec.BadInput;
import agon.spec.Spec;
import agon.store.Claim;
import agon.store.Owner;
import agon.store.Status;
import agon.store.Store;
import agon.store.Tournament;
import agon.store.TuningRows;
import agon.store.Wave;
import java.util.List;
import java.util.Optional;

/** The stored tunings, each under the ID of its tournament. */
public record Tunings(Store store) {

    /** Stores a new tuning, ready to be played. */
    public Claim create(Tuning tuning, Definition definition) {
        if (tuning.source() != null) {
            Tournament source = store.tournaments().get(tuning.source());
            if (source.status() != Status.FINISHED
                    || !source.definition().game().equals(definition.game())) {
                throw new BadInput("--from needs a finished tournament of " + definition.game() + ", but " + source.id()
                        + " is " + source.status() + ", of "
                        + source.definition().game());
            }
        }
        Allowance allowance = tuning.allowance();
        Claim claim = store.tournaments().create(definition, Owner.RUN, allowance.matches());
        TuningRows.Row row = new TuningRows.Row(
                tuning.template().toString(),
                tuning.method().name(),
                allowance.matches(),
                allowance.time(),
                tuning.source());
        store.tunings().add(claim.tournament(), row);
        return claim;
    }

    Optional<Tuning> find(long id) {
        return store.tunings()
                .find(id)
                .map(row -> new Tuning(
                        new Template(row.template()),
                        Method.valueOf(row.method()),
                        new Allowance(row.matches(), row.time()),
                        row.source()));
    }

    List<Wave> waves(long id) {
        return store.tunings().waves(id);
    }

    /** Notes a wave, and gives the tuned entrant the spec that has its weights. */
    void add(long id, Wave wave, Spec best) {
        store.tunings().addWave(id, wave, best);
    }
}
