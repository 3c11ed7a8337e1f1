package agon.cli;

import agon.terminal.OutOfMemory;
import agon.text.Plain;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.LayoutBase;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.spi.FilterReply;
import com.google.auto.service.AutoService;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Marker;

/** Sends logs to stderr, at the level in {@code AGON_LOG}. It is code because reading XML would slow every start. */
@AutoService(Configurator.class)
public final class Logging extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setCharset(StandardCharsets.UTF_8);
        encoder.setLayout(new Line());

        ConsoleAppender<ILoggingEvent> stderr = new ConsoleAppender<>();
        stderr.setContext(loggers);
        stderr.setTarget("System.err");
        stderr.setEncoder(encoder);
        stderr.start();

        Logger root = loggers.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(stderr);
        root.setLevel(Level.WARN);
        loggers.addTurboFilter(new HeapGuard());
        Level level = Level.toLevel(System.getenv("AGON_LOG"), Level.INFO);
        loggers.getLogger("agon").setLevel(level);
        // The broker logs a stack trace whenever a worker comes or goes, which Agon reports in its own words.
        loggers.getLogger("org.apache.activemq").setLevel(level.isGreaterOrEqual(Level.INFO) ? Level.OFF : Level.INFO);
        // Processes that start together race to tidy up copies of SQLite's library, and losing that race is harmless.
        loggers.getLogger("org.sqlite.SQLiteJDBCLoader").setLevel(Level.OFF);
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    /** Libraries log an error that they have caught and go on, even at levels that aren't shown. */
    private static final class HeapGuard extends TurboFilter {
        @Override
        public FilterReply decide(
                Marker marker,
                Logger logger,
                Level level,
                String format,
                Object @Nullable [] values,
                @Nullable Throwable failure) {
            Object last = values == null || values.length == 0 ? null : values[values.length - 1];
            OutOfMemory.exitIfCauseOf(last instanceof Throwable thrown ? thrown : failure);
            return FilterReply.NEUTRAL;
        }
    }

    /** Messages name bots, and a name must not be able to forge a line or drive the terminal. */
    private static final class Line extends LayoutBase<ILoggingEvent> {
        @Override
        public String doLayout(ILoggingEvent event) {
            String message = Plain.line(event.getFormattedMessage());
            String trace = ThrowableProxyUtil.asString(event.getThrowableProxy());
            return String.format(
                    Locale.ROOT,
                    "%1$tF %1$tT %2$-5s %3$s%n%4$s",
                    event.getTimeStamp(),
                    event.getLevel(),
                    message,
                    trace);
        }
    }
}
