package agon.load;

import java.lang.management.ManagementFactory;

/** CPU time, which a busy machine disturbs less than it does wall time. */
final class ThreadTimes {
    private ThreadTimes() {}

    /** Of the calling thread. */
    static long nanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    /** Of the living threads whose names begin like this, which tells a server's work from its clients'. */
    static long nanos(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
