package agon.formula;

import agon.formula.Operation.Binding;
import agon.spec.BadInput;
import agon.spec.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Reads a formula by recursive descent, one level for each {@link Binding}. */
final class Parser {
    // The limits are far above any heuristic in use, and keep a formula's cost in stack and compilation small.
    private static final int MAX_LENGTH = 4000;
    private static final int MAX_TERMS = 250;
    private static final int MAX_NESTING = 40;

    private final Collection<String> features;
    private final List<Token> tokens;
    private int next;
    private int terms;
    private int nesting;

    Parser(String text, Collection<String> features) throws Mistake.Found {
        if (text.length() > MAX_LENGTH) {
            throw new Token("", MAX_LENGTH, text.length())
                    .mistake("the formula passes the limit of " + MAX_LENGTH + " characters");
        }
        this.features = features;
        this.tokens = Token.split(text);
    }

    Term formula() throws Mistake.Found {
        matchBrackets();
        Term formula = comparison();
        if (!peek().isEnd()) {
            throw expected("an operator such as *");
        }
        return formula;
    }

    /** Brackets are checked first, because in a spec an open bracket swallows the options after it, which then look like mistakes. */
    private void matchBrackets() throws Mistake.Found {
        Deque<Token> open = new ArrayDeque<>();
        for (Token token : tokens) {
            if (token.text().equals("(")) {
                open.push(token);
            } else if (token.text().equals(")") && open.poll() == null) {
                throw token.mistake("')' closes nothing");
            }
        }
        if (!open.isEmpty()) {
            throw open.pop().mistake("'(' is never closed");
        }
    }

    private Term comparison() throws Mistake.Found {
        Term left = chain(Binding.SUM);
        Optional<Operation> operation = take(Binding.COMPARISON);
        if (operation.isEmpty()) {
            return left;
        }
        Term right = chain(Binding.SUM);
        if (Operation.find(peek().text(), Binding.COMPARISON).isPresent()) {
            throw peek().mistake("comparisons can't be chained (write (a < b)*(b < c))");
        }
        return new Term.Applied(operation.get(), List.of(left, right));
    }

    /** Operands joined from left to right, by + and - or by * and /. */
    private Term chain(Binding binding) throws Mistake.Found {
        Term left = link(binding);
        for (Optional<Operation> joint = take(binding); joint.isPresent(); joint = take(binding)) {
            left = new Term.Applied(joint.get(), List.of(left, link(binding)));
        }
        return left;
    }

    private Term link(Binding binding) throws Mistake.Found {
        return binding == Binding.SUM ? chain(Binding.PRODUCT) : signed();
    }

    /** Every kind of nesting passes through here, so this is where it is counted. */
    private Term signed() throws Mistake.Found {
        if (++nesting > MAX_NESTING) {
            throw peek().mistake("the formula passes the limit of " + MAX_NESTING + " levels of nesting");
        }
        Term term = take("-") ? negated(signed()) : take("+") ? signed() : power();
        nesting--;
        return term;
    }

    private static Term negated(Term term) {
        return term instanceof Term.Constant constant
                ? new Term.Constant(0 - constant.value())
                : new Term.Applied(Operation.NEGATE, List.of(term));
    }

    private Term power() throws Mistake.Found {
        Term base = atom();
        return take("^") ? new Term.Applied(Operation.POWER, List.of(base, signed())) : base;
    }

    private Term atom() throws Mistake.Found {
        if (take("(")) {
            Term inner = comparison();
            close();
            return inner;
        }
        Token token = peek();
        if (token.text().equals("{")) {
            throw token.mistake("a free weight, which only 'agon tune' takes, starts");
        }
        if (!token.isNumber() && !token.isName()) {
            throw expected("a number, a feature or '('");
        }
        if (++terms > MAX_TERMS) {
            throw token.mistake("the formula passes the limit of " + MAX_TERMS + " numbers and names");
        }
        next++;
        return token.isNumber() ? constant(token) : take("(") ? call(token) : feature(token);
    }

    private static Term constant(Token token) throws Mistake.Found {
        double value = Double.parseDouble(token.text());
        if (Double.isInfinite(value)) {
            throw token.mistake("the number is too large");
        }
        return new Term.Constant(value);
    }

    private Term feature(Token token) throws Mistake.Found {
        if (features.contains(token.text())) {
            return new Term.Feature(token.text());
        }
        throw Operation.functions().contains(token.text())
                ? expected("'(' after " + token.text())
                : unknown("feature", token, features);
    }

    private Term call(Token name) throws Mistake.Found {
        if (features.contains(name.text())) {
            throw name.mistake(name.text() + " is a feature, so write * before the '(' that follows it");
        }
        Operation function = Operation.find(name.text(), Binding.ATOM)
                .orElseThrow(() -> unknown("function", name, Operation.functions()));
        List<Term> operands = new ArrayList<>();
        do {
            operands.add(comparison());
        } while (take(","));
        close();
        boolean takesMore = function == Operation.MIN || function == Operation.MAX;
        if (takesMore ? operands.size() < function.operands : operands.size() != function.operands) {
            throw name.mistake(function.symbol + " takes " + function.operands + (takesMore ? " or more" : "")
                    + (function.operands == 1 ? " value" : " values") + ", not " + operands.size() + ",");
        }
        return new Term.Applied(function, List.copyOf(operands));
    }

    private void close() throws Mistake.Found {
        if (!take(")")) {
            throw expected("')'");
        }
    }

    private Token peek() {
        return tokens.get(next);
    }

    private boolean take(String symbol) {
        boolean found = peek().text().equals(symbol);
        next += found ? 1 : 0;
        return found;
    }

    private Optional<Operation> take(Binding binding) {
        return Operation.find(peek().text(), binding).filter(operation -> take(operation.symbol));
    }

    private Mistake.Found expected(String wanted) {
        String found = peek().isEnd() ? "the end" : BadInput.quote(peek().text());
        return peek().mistake("expected " + wanted + " but found " + found);
    }

    private static Mistake.Found unknown(String kind, Token token, Collection<String> known) {
        return token.mistake(
                "unknown " + kind + " " + BadInput.quote(token.text()),
                Names.nearest(token.text(), known).orElse(null));
    }
}
