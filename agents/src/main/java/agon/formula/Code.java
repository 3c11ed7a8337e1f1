package agon.formula;

import static java.lang.invoke.MethodHandles.arrayElementGetter;
import static java.lang.invoke.MethodHandles.arrayElementSetter;
import static java.lang.invoke.MethodHandles.dropArguments;
import static java.lang.invoke.MethodHandles.dropArgumentsToMatch;
import static java.lang.invoke.MethodHandles.filterArguments;
import static java.lang.invoke.MethodHandles.filterReturnValue;
import static java.lang.invoke.MethodHandles.foldArguments;
import static java.lang.invoke.MethodHandles.guardWithTest;
import static java.lang.invoke.MethodHandles.insertArguments;
import static java.lang.invoke.MethodType.methodType;

import agon.game.Evaluator;
import agon.game.State;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;

/** The steps of a compiled formula. Equal trees of steps make equal method handles, so they can key a cache. */
sealed interface Code {
    /** What every step is given: the slots, the features' evaluators, the position and the seat. */
    List<Class<?>> INPUTS = List.of(double[].class, Evaluator[].class, State.class, int.class);

    /** Takes the {@link #INPUTS} and returns a double. */
    MethodHandle handle();

    record Read(int slot) implements Code {
        @Override
        public MethodHandle handle() {
            return dropArgumentsToMatch(insertArguments(arrayElementGetter(double[].class), 1, slot), 0, INPUTS, 0);
        }
    }

    /** Casting the evaluator to its exact class is what lets the JVM inline the feature. */
    record Measure(int feature, Class<?> type) implements Code {
        @Override
        public MethodHandle handle() {
            MethodHandle evaluator = insertArguments(arrayElementGetter(Evaluator[].class), 1, feature)
                    .asType(methodType(type, Evaluator[].class));
            MethodHandle value = method(Evaluator.class, "value", methodType(double.class, State.class, int.class));
            MethodHandle exact = value.asType(value.type().changeParameterType(0, type));
            return dropArguments(filterArguments(exact, 0, evaluator), 0, double[].class);
        }
    }

    /** Stores a feature in its slot, for the rest to read. */
    record Keep(Measure measure, Code rest) implements Code {
        @Override
        public MethodHandle handle() {
            MethodHandle store = MethodHandles.permuteArguments(
                    insertArguments(arrayElementSetter(double[].class), 1, measure.feature()),
                    methodType(void.class, INPUTS).insertParameterTypes(0, double.class),
                    1,
                    0);
            return foldArguments(rest.handle(), foldArguments(store, measure.handle()));
        }
    }

    record Apply(Operation operation, List<Code> operands) implements Code {
        @Override
        public MethodHandle handle() {
            MethodHandle result = operands.get(0).handle();
            if (operation == Operation.IF) {
                DoublePredicate isTrue = value -> Math.abs(value) > 0;
                MethodHandle test = method(DoublePredicate.class, "test", methodType(boolean.class, double.class));
                return guardWithTest(
                        filterReturnValue(result, test.bindTo(isTrue)),
                        operands.get(1).handle(),
                        operands.get(2).handle());
            }
            MethodType binary = methodType(double.class, double.class, double.class);
            MethodHandle arithmetic =
                    method(DoubleBinaryOperator.class, "applyAsDouble", binary).bindTo(operation.arithmetic);
            if (operands.size() == 1) {
                return filterReturnValue(result, insertArguments(arithmetic, 1, 0.0));
            }
            for (Code right : operands.subList(1, operands.size())) {
                result = foldArguments(foldArguments(dropArguments(arithmetic, 2, INPUTS), 1, right.handle()), result);
            }
            return result;
        }
    }

    private static MethodHandle method(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findVirtual(owner, name, type);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(name, missing);
        }
    }
}
