package agon.ntuple;

import agon.game.Game;
import java.util.List;
import java.util.ServiceLoader;

/** Finds the design for a game. */
final class NetworkDesigns {
    static final List<NetworkDesign> REGISTERED =
            ServiceLoader.load(NetworkDesign.class, NetworkDesign.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private NetworkDesigns() {}

    static NetworkDesign of(Game game) {
        return REGISTERED.stream()
                .filter(design -> design.game().equals(game.spec().name()))
                .findFirst()
                .orElseGet(() -> new BoardDesign(game));
    }
}
