package agon.ladder;

import agon.agent.Catalog;
import agon.lobby.Lobby;
import agon.report.Report;
import agon.store.Store;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;

/**
 * What all of a server's ladders use.
 *
 * @param reports by ID; pairing goes by the same ratings that are published
 * @param chores where those are worked out
 */
public record Grounds(
        Store store, Catalog catalog, Lobby lobby, LongFunction<Optional<Report>> reports, Executor chores) {}
