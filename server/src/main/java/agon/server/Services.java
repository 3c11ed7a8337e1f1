package agon.server;

import agon.agent.Catalog;
import agon.hosting.Hosting;
import agon.live.Reports;
import agon.lobby.Lobby;
import agon.lobby.ServerCatalog;
import agon.lobby.ServerRuns;
import agon.store.Store;
import agon.upload.Intake;

/**
 * The parts of a running server that an {@link Extension} may use.
 *
 * @param botPort the one that is in use, where the settings left it to the system
 */
public record Services(
        int botPort,
        Store store,
        Catalog catalog,
        Reports reports,
        Lobby lobby,
        ServerRuns runs,
        ServerCatalog offered,
        Hosting hosting,
        Intake intake) {}
