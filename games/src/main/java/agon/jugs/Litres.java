package agon.jugs;

import agon.spec.BadInput;
import agon.spec.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** An amount for each jug, as in {@code 4+3}. */
record Litres(List<Integer> amounts) {
    static final int ANY = -1;
    static final int MOST = 1000;
    static final int MOST_JUGS = 6;

    /** Keeps the search that shows a puzzle to be solvable within about a second. */
    private static final long MOST_COMBINATIONS = 2_000_000;

    static Litres capacities(String text) {
        Litres litres = read(text, 1, false);
        if (litres.size() < 2) {
            throw new BadInput(BadInput.quote(text) + " should list 2 to " + MOST_JUGS + " jugs, as in 4+3");
        }
        if (litres.amounts.stream().mapToDouble(each -> each + 1).reduce(1, (a, b) -> a * b) > MOST_COMBINATIONS) {
            throw new BadInput("these jugs can be filled in more ways than the limit of " + MOST_COMBINATIONS);
        }
        return litres;
    }

    static Litres exact(String text) {
        return read(text, 0, false);
    }

    static Litres goal(String text) {
        return read(text, 0, true);
    }

    int size() {
        return amounts.size();
    }

    /** {@code fallback} is for a jug that the list leaves out. */
    int get(int jug, int fallback) {
        return jug < size() ? amounts.get(jug) : fallback;
    }

    /** These amounts, if the jugs can hold them. */
    Litres within(Litres capacities) {
        if (size() > capacities.size()) {
            throw new BadInput(this + " lists " + size() + " jugs, and there are " + capacities.size());
        }
        for (int jug = 0; jug < size(); jug++) {
            if (amounts.get(jug) > capacities.amounts.get(jug)) {
                throw new BadInput("jug " + letter(jug) + " holds " + capacities.amounts.get(jug) + " litres, not "
                        + amounts.get(jug));
            }
        }
        return this;
    }

    static char letter(int jug) {
        return (char) ('a' + jug);
    }

    private static Litres read(String text, int least, boolean mayBeAny) {
        String[] words = text.strip().split("\\s*[+,;/]\\s*|\\s+", -1);
        if (words.length > MOST_JUGS) {
            throw new BadInput(BadInput.quote(text) + " lists more than the limit of " + MOST_JUGS + " jugs");
        }
        return new Litres(Arrays.stream(words)
                .map(word -> mayBeAny && word.equalsIgnoreCase("any") ? ANY : (int) Numbers.whole(word, least, MOST))
                .toList());
    }

    @Override
    public String toString() {
        return amounts.stream()
                .map(amount -> amount == ANY ? "any" : amount.toString())
                .collect(Collectors.joining("+"));
    }
}
