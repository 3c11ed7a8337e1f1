package agon.tuning;

import agon.match.Entrant;
import agon.optimizer.Point;
import agon.spec.BadInput;
import agon.spec.Numbers;
import agon.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** An agent's spec, or a program's command line, in which some numbers are {@link Weight}s. */
public final class Template {
    private static final int MAX_WEIGHTS = 64;

    /** A command line may have other braces, as JSON does. These start with a number. */
    private static final Pattern WEIGHT = Pattern.compile("\\{\\s*[-+−]?[\\d.][^{}]*}");

    private static final Pattern MULTIPLIED = Pattern.compile("\\s*\\*[\\s(]*(\\p{L}\\w*)");
    private static final Pattern ASSIGNED = Pattern.compile("(\\p{L}\\w{0,40})[\\s=*]{1,9}$");

    private final String text;
    private final boolean isProgram;
    private final List<Weight> weights = new ArrayList<>();

    /** The text before each weight, and after the last. */
    private final List<String> between;

    public Template(String text) {
        this.text = text;
        isProgram = Entrant.Kind.of(Spec.parse(text)) == Entrant.Kind.PROGRAM;
        between = List.of(WEIGHT.split(text, -1));
        WEIGHT.matcher(text)
                .results()
                .forEach(found ->
                        weights.add(BadInput.at(BadInput.quote(found.group()), () -> Weight.parse(found.group()))));
        if (weights.isEmpty()) {
            throw new BadInput(BadInput.quote(text) + " has no free weight. Write each as a start and a range, as in"
                    + " 'id:eval=own_moves - {1:0..4}*opp_moves,nodes=5000'");
        }
        if (weights.size() > MAX_WEIGHTS) {
            throw new BadInput("there may be at most " + MAX_WEIGHTS + " free weights, not " + weights.size());
        }
    }

    List<Weight> weights() {
        return weights;
    }

    Point start() {
        return Point.of(weights.size(), i -> weights.get(i).startPlace());
    }

    List<Double> values(Point point) {
        return IntStream.range(0, weights.size())
                .mapToObj(i -> weights.get(i).at(point.get(i)))
                .toList();
    }

    /** Writes the spec of a candidate. Formulas that differ in nothing but their numbers share compiled code. */
    Spec fill(Point point) {
        return write(values(point), false);
    }

    /** Writes the spec for people to read, with {@code a + 2*b} in place of {@code a - -2*b}. */
    Spec tidy(List<Double> values) {
        return write(values, !isProgram);
    }

    /** This template with the options that the full form of its spec adds. */
    Template completed(Spec full) {
        if (isProgram) {
            return this;
        }
        Map<String, String> options = full.options();
        Spec.parse(text).options().forEach((key, value) -> {
            if (WEIGHT.matcher(value).find()) {
                options.put(key, value.replaceAll("\\s+", " "));
            }
        });
        return new Template(Spec.of(full.name(), options).toString());
    }

    /** What a weight multiplies or sets, as far as the text around it tells. */
    String label(int weight) {
        Matcher multiplied = MULTIPLIED.matcher(between.get(weight + 1));
        Matcher assigned = ASSIGNED.matcher(between.get(weight));
        if (!isProgram && multiplied.lookingAt()) {
            return multiplied.group(1);
        }
        return !isProgram && assigned.find() ? assigned.group(1) : "weight " + (weight + 1);
    }

    private Spec write(List<Double> values, boolean foldsSigns) {
        StringBuilder spec = new StringBuilder(between.get(0));
        for (int i = 0; i < values.size(); i++) {
            double value = values.get(i);
            String after = between.get(i + 1);
            int last = spec.toString().stripTrailing().length() - 1;
            int sign = "+-".indexOf(spec.charAt(last));
            if (value < 0 && !isProgram && after.matches("(?s)\\s*(\\^|\\*\\*).*")) {
                spec.append('(').append(Numbers.plain(value)).append(')');
            } else if (value < 0 && foldsSigns && sign >= 0) {
                spec.setCharAt(last, "-+".charAt(sign));
                spec.append(Numbers.plain(-value));
            } else {
                spec.append(Numbers.plain(value));
            }
            spec.append(after);
        }
        return Spec.parse(spec.toString());
    }

    @Override
    public String toString() {
        return text;
    }
}
