package agon.isolation;

import agon.game.Game;
import agon.game.SlowRules;
import agon.game.State;
import agon.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Isolation as its rules are told, on coordinates and sets. */
final class SlowIsolation implements SlowRules {
    record Square(int x, int y) {
        static Square named(String name) {
            return new Square(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
        }

        Square towards(Square other, int steps) {
            return new Square(x + steps * Integer.signum(other.x - x), y + steps * Integer.signum(other.y - y));
        }

        String name() {
            return Character.toString('a' + x) + (y + 1);
        }
    }

    private final Size size;
    private final boolean knights;
    private final double slip;
    private final Set<Square> blocked = new HashSet<>();
    private final Square[] pieces;
    private final List<Integer> out = new ArrayList<>();
    private int turn;
    private Square target;

    SlowIsolation(Game game) {
        Map<String, String> options = game.spec().options();
        size = Size.parse(options.get("size"));
        knights = options.get("piece").equals("knight");
        slip = Double.parseDouble(options.getOrDefault("slip", "0"));
        pieces = new Square[game.seats()];
        if (options.containsKey("blocked")) {
            Arrays.stream(options.get("blocked").split("\\+", -1))
                    .map(Square::named)
                    .forEach(blocked::add);
        }
        putOutThoseStuck();
    }

    @Override
    public int seat() {
        return out.size() == pieces.length - 1 ? State.OVER : target != null ? State.CHANCE : turn;
    }

    @Override
    public List<String> legal() {
        if (seat() == State.OVER) {
            return List.of();
        }
        return destinations(turn).stream()
                .map(square -> (target == null ? "" : "@") + square.name())
                .filter(move -> target == null || probability(move) > 0)
                .toList();
    }

    @Override
    public double probability(String move) {
        List<Square> slips = List.of(target.towards(pieces[turn], 1), target.towards(pieces[turn], -1)).stream()
                .filter(destinations(turn)::contains)
                .toList();
        Square landing = Square.named(move.substring(1));
        return landing.equals(target) ? 1 - slip * slips.size() : slips.contains(landing) ? slip : 0;
    }

    @Override
    public void play(String move) {
        Square square = Square.named(move.replace("@", ""));
        if (slip > 0 && pieces[turn] != null && target == null) {
            target = square;
            return;
        }
        target = null;
        pieces[turn] = square;
        blocked.add(square);
        turn = (turn + 1) % pieces.length;
        putOutThoseStuck();
    }

    @Override
    public List<String> board() {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < size.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < size.width(); x++) {
                int seat = Arrays.asList(pieces).indexOf(new Square(x, y));
                row.append(seat >= 0 ? String.valueOf(seat) : blocked.contains(new Square(x, y)) ? "#" : ".");
            }
            rows.add(row.toString());
        }
        return rows;
    }

    @Override
    public double score(int seat) {
        int outlasted = out.contains(seat) ? out.indexOf(seat) : seat() == State.OVER ? out.size() : 0;
        return (double) outlasted / IntStream.range(0, pieces.length).sum();
    }

    Square piece(int seat) {
        return pieces[seat];
    }

    List<Square> destinations(int seat) {
        return out.contains(seat) ? List.of() : destinations(pieces[seat]);
    }

    /** From null, a piece is placed. */
    List<Square> destinations(Square from) {
        return IntStream.range(0, size.squares())
                .mapToObj(i -> new Square(i % size.width(), i / size.width()))
                .filter(to -> !blocked.contains(to) && (from == null || canGo(from, to)))
                .toList();
    }

    private boolean canGo(Square from, Square to) {
        int across = Math.abs(to.x() - from.x());
        int down = Math.abs(to.y() - from.y());
        if (knights) {
            return across * down == 2;
        }
        boolean straight = (across == 0) != (down == 0) || (across == down && across > 0);
        return straight
                && IntStream.range(1, Math.max(across, down)).noneMatch(i -> blocked.contains(from.towards(to, i)));
    }

    private void putOutThoseStuck() {
        while (seat() != State.OVER && destinations(turn).isEmpty()) {
            if (!out.contains(turn)) {
                out.add(turn);
                pieces[turn] = null;
            }
            turn = (turn + 1) % pieces.length;
        }
    }
}
