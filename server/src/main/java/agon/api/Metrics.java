package agon.api;

import agon.clock.Timekeeper;
import agon.hosting.Hosting;
import agon.http.Request;
import agon.http.Response;
import agon.lobby.Lobby;
import agon.lobby.MatchCounters;
import agon.match.Reason;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.snapshots.CounterSnapshot;
import io.prometheus.metrics.model.snapshots.CounterSnapshot.CounterDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot;
import io.prometheus.metrics.model.snapshots.GaugeSnapshot.GaugeDataPointSnapshot;
import io.prometheus.metrics.model.snapshots.Labels;
import io.prometheus.metrics.model.snapshots.MetricSnapshot;
import io.prometheus.metrics.model.snapshots.MetricSnapshots;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.function.Function;
import java.util.function.IntSupplier;

/** {@code /metrics}. No label names a bot or a game, so their number is fixed. */
public record Metrics(Lobby lobby, Hosting hosting, IntSupplier connections) implements Function<Request, Response> {
    @Override
    public Response apply(Request request) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try {
            PrometheusTextFormatWriter.create().write(text, snapshots());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Response.of(PrometheusTextFormatWriter.CONTENT_TYPE, text.toByteArray());
    }

    private MetricSnapshots snapshots() {
        MatchCounters counters = lobby.liveMatches().counters();
        Runtime jvm = Runtime.getRuntime();
        Duration cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
        return MetricSnapshots.of(
                gauge("agon_connections", "Open sockets, of bots and browsers", connections.getAsInt()),
                gauge(
                        "agon_bots_connected",
                        "Bots that are connected",
                        lobby.bots().size()),
                gauge(
                        "agon_matches_playing",
                        "Matches begun and not yet stored",
                        lobby.liveMatches().all().size()),
                gauge("agon_tournaments_running", "Tournaments being hosted", hosting.running()),
                gauge("agon_heap_used_bytes", "Heap in use, garbage included", jvm.totalMemory() - jvm.freeMemory()),
                counter("agon_matches", "Matches played here and stored", counters.matches()),
                counter("agon_moves", "Moves that players chose in those matches", counters.moves()),
                forfeits(counters),
                counter(
                        "agon_paused_seconds",
                        "Pauses of the server, charged to nobody",
                        Timekeeper.system().pausedNanos() / 1e9),
                counter("process_cpu_seconds", "CPU time of the process", cpu.toNanos() / 1e9));
    }

    private static MetricSnapshot forfeits(MatchCounters counters) {
        CounterSnapshot.Builder forfeits =
                CounterSnapshot.builder().name("agon_forfeits").help("Forfeits, by reason");
        for (Reason reason : EnumSet.complementOf(EnumSet.of(Reason.RULES))) {
            forfeits.dataPoint(CounterDataPointSnapshot.builder()
                    .labels(Labels.of("reason", reason.toString()))
                    .value((double) counters.forfeits(reason))
                    .build());
        }
        return forfeits.build();
    }

    private static MetricSnapshot gauge(String name, String help, Number value) {
        return GaugeSnapshot.builder()
                .name(name)
                .help(help)
                .dataPoint(GaugeDataPointSnapshot.builder()
                        .value(value.doubleValue())
                        .build())
                .build();
    }

    private static MetricSnapshot counter(String name, String help, Number value) {
        return CounterSnapshot.builder()
                .name(name)
                .help(help)
                .dataPoint(CounterDataPointSnapshot.builder()
                        .value(value.doubleValue())
                        .build())
                .build();
    }
}
