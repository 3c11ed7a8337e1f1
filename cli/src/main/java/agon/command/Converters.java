package agon.command;

import agon.agent.Limits;
import agon.spec.Durations;
import agon.spec.Numbers;
import java.time.Duration;
import picocli.CommandLine.ITypeConverter;

/** Reads options' values as specs and tournament files write them, so {@code 2e4} and {@code 250ms} work everywhere. */
final class Converters {
    private Converters() {}

    /** A command that has a range of its own extends this. */
    abstract static class Range implements ITypeConverter<Integer> {
        private final int least;
        private final int most;

        Range(int least, int most) {
            this.least = least;
            this.most = most;
        }

        @Override
        public Integer convert(String text) {
            return (int) Numbers.whole(text, least, most);
        }
    }

    static final class Port extends Range {
        Port() {
            super(0, 65_535);
        }
    }

    static final class Threads extends Range {
        Threads() {
            super(1, 1024);
        }
    }

    static final class Depth extends Range {
        Depth() {
            super(0, Limits.MAX_DEPTH);
        }
    }

    static final class Count implements ITypeConverter<Long> {
        @Override
        public Long convert(String text) {
            return Numbers.whole(text, 1, Long.MAX_VALUE);
        }
    }

    static final class Time implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            return Durations.parse(text);
        }
    }
}
