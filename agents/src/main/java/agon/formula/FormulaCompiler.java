package agon.formula;

import agon.game.Evaluator;
import agon.jit.Clones;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Splits a formula into code and data. The numbers and the features' evaluators are data, so formulas that differ only
 * in their weights share one compiled class, and a tuner's thousandth candidate starts as fast as its first ended.
 */
final class FormulaCompiler implements Supplier<Evaluator> {
    private final List<String> mentions;
    private final List<String> names;
    private final List<Supplier<Evaluator>> sources;

    /** A place for the value of each feature, followed by the formula's numbers. */
    private final List<Double> slots = new ArrayList<>();

    private final Class<?> compiled;
    private final double lossValue;

    FormulaCompiler(Term root, Function<String, Supplier<Evaluator>> features) {
        mentions = root.features();
        names = mentions.stream().distinct().toList();
        sources = names.stream().map(features).toList();
        names.forEach(name -> slots.add(0.0));
        List<Evaluator> samples = sources.stream().map(Supplier::get).toList();
        List<Class<?>> types = samples.stream().<Class<?>>map(Object::getClass).toList();
        Code code = translate(root, types);
        for (int i = 0; i < names.size(); i++) {
            if (isRepeated(names.get(i))) {
                code = new Code.Keep(new Code.Measure(i, types.get(i)), code);
            }
        }
        compiled = Clones.withConstant(MethodHandles.lookup(), CompiledFormula.class, code, code::handle);
        lossValue = LossValues.of(root, name -> samples.get(names.indexOf(name)).lossValue());
    }

    @Override
    public Evaluator get() {
        return Clones.create(
                compiled,
                Evaluator.class,
                sources.stream().map(Supplier::get).toArray(Evaluator[]::new),
                slots.stream().mapToDouble(Double::doubleValue).toArray(),
                lossValue);
    }

    /** Such a feature is measured once, first. Any other is measured where it stands, so an {@code if} can skip it. */
    private boolean isRepeated(String name) {
        return mentions.indexOf(name) != mentions.lastIndexOf(name);
    }

    private Code translate(Term term, List<Class<?>> types) {
        if (term instanceof Term.Applied applied) {
            List<Code> operands = new ArrayList<>();
            for (Term operand : applied.operands()) {
                operands.add(translate(operand, types));
            }
            return new Code.Apply(applied.operation(), operands);
        }
        if (term instanceof Term.Feature feature) {
            int index = names.indexOf(feature.name());
            return isRepeated(feature.name()) ? new Code.Read(index) : new Code.Measure(index, types.get(index));
        }
        slots.add(((Term.Constant) term).value());
        return new Code.Read(slots.size() - 1);
    }
}
