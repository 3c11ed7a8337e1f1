package agon.load;

import java.lang.management.ManagementFactory;

/** Tells a server's work from that of its clients, where both run in one JVM. */
final class ThreadTimes {
    private ThreadTimes() {}

    /** The CPU time so far of the living threads whose names begin like this. */
    static long nanos(String prefix) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(prefix))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }
}
