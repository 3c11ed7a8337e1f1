package agon.formula;

import agon.game.Evaluator;
import agon.game.State;
import java.lang.constant.ConstantDescs;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** The template that is cloned for each {@link Code}. The JVM inlines a method handle only if it is a constant. */
final class CompiledFormula implements Evaluator {
    private static final MethodHandle CODE = code();

    private final Evaluator[] features;
    private final double[] slots;
    private final double lossValue;

    CompiledFormula(Evaluator[] features, double[] slots, double lossValue) {
        this.features = features;
        this.slots = slots;
        this.lossValue = lossValue;
    }

    @Override
    public double lossValue() {
        return lossValue;
    }

    @Override
    public double value(State state, int seat) {
        try {
            return (double) CODE.invokeExact(slots, features, state, seat);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException(checked);
        }
    }

    private static MethodHandle code() {
        try {
            return MethodHandles.classData(MethodHandles.lookup(), ConstantDescs.DEFAULT_NAME, MethodHandle.class);
        } catch (IllegalAccessException denied) {
            throw new LinkageError("a class may read its own data", denied);
        }
    }
}
