package agon.schedule;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Numbers the fixtures, and seats each pairing in every order so that no seat's advantage favours anyone. */
public final class Seatings {
    private int next;

    public List<Fixture> all(int round, List<Integer> pairing) {
        List<Fixture> fixtures = new ArrayList<>();
        permute(round, new ArrayList<>(pairing), 0, fixtures);
        return fixtures;
    }

    private void permute(int round, List<Integer> players, int seat, List<Fixture> fixtures) {
        if (seat == players.size()) {
            fixtures.add(new Fixture(next++, round, List.copyOf(players)));
        }
        for (int other = seat; other < players.size(); other++) {
            Collections.swap(players, seat, other);
            permute(round, players, seat + 1, fixtures);
            Collections.swap(players, seat, other);
        }
    }
}
