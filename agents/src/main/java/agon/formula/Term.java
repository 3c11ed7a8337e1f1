package agon.formula;

import agon.formula.Operation.Binding;
import agon.spec.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A node of a parsed formula. */
sealed interface Term {
    Binding binding();

    /** With the fewest brackets that parse back to the same tree. */
    String text();

    /** The name of a feature for each time that it is mentioned. */
    default List<String> features() {
        if (this instanceof Applied applied) {
            List<String> names = new ArrayList<>();
            for (Term operand : applied.operands()) {
                names.addAll(operand.features());
            }
            return names;
        }
        return this instanceof Feature feature ? List.of(feature.name()) : List.of();
    }

    /** As an operand that must bind at least this tightly. */
    private String within(Binding needed) {
        return binding().compareTo(needed) >= 0 ? text() : "(" + text() + ")";
    }

    record Constant(double value) implements Term {
        @Override
        public Binding binding() {
            return value < 0 ? Binding.SIGN : Binding.ATOM;
        }

        @Override
        public String text() {
            double size = Math.abs(value);
            return size == 0 || (size >= 1e-6 && size < 1e12)
                    ? Numbers.plain(value)
                    : Double.toString(value).replace(".0E", "E").replace('E', 'e');
        }
    }

    record Feature(String name) implements Term {
        @Override
        public Binding binding() {
            return Binding.ATOM;
        }

        @Override
        public String text() {
            return name;
        }
    }

    record Applied(Operation operation, List<Term> operands) implements Term {
        @Override
        public Binding binding() {
            return operation.binding;
        }

        @Override
        public String text() {
            String symbol = operation.symbol;
            Term left = operands.get(0);
            Term right = operands.get(operands.size() - 1);
            return switch (operation.binding) {
                case COMPARISON -> left.within(Binding.SUM) + " " + symbol + " " + right.within(Binding.SUM);
                case SUM -> left.within(Binding.SUM) + " " + symbol + " " + right.within(Binding.PRODUCT);
                case PRODUCT -> left.within(Binding.PRODUCT) + symbol + right.within(Binding.SIGN);
                case SIGN -> symbol + left.within(Binding.SIGN);
                case POWER -> left.within(Binding.ATOM) + symbol + right.within(Binding.SIGN);
                case ATOM -> operands.stream().map(Term::text).collect(Collectors.joining(", ", symbol + "(", ")"));
            };
        }
    }
}
