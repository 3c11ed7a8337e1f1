package agon.job;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a worker sends back for a job.
 *
 * @param trouble why it wasn't played, in which case the job goes back to the queue and there are no matches
 * @param nanos how long one core took over it
 */
public record JobResult(String worker, @Nullable String trouble, long nanos, List<PlayedMatch> matches) {

    public static JobResult trouble(String worker, String why) {
        return new JobResult(worker, why, 0, List.of());
    }
}
