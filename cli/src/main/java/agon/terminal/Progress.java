package agon.terminal;

import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A bar on stderr with an estimate of the time left. It shows only on a terminal, since it writes control codes. */
public final class Progress implements AutoCloseable {
    private static final int REDRAW_MILLIS = 200;
    private static final int WIDTH = 78;

    private final @Nullable ProgressBar bar;

    /** {@code total} is negative where the amount of work isn't known. */
    public Progress(String task, long done, long total) {
        bar = !stderrIsTerminal()
                ? null
                : new ProgressBarBuilder()
                        .setTaskName(task)
                        .setInitialMax(total)
                        .startsFrom(done, Duration.ZERO)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(REDRAW_MILLIS)
                        .setConsumer(new ConsoleProgressBarConsumer(System.err, WIDTH))
                        .clearDisplayOnFinish()
                        .build();
    }

    public boolean isShown() {
        return bar != null;
    }

    public void show(long done, String remark) {
        if (bar != null) {
            bar.stepTo(done).setExtraMessage(remark);
        }
    }

    @Override
    public void close() {
        if (bar != null) {
            bar.close();
        }
    }

    /** Java can't tell whether stderr is a terminal, so the launcher sets a property. */
    private static boolean stderrIsTerminal() {
        return Boolean.getBoolean("agon.terminal");
    }
}
