package agon.jit;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.InvocationTargetException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Loads a class again for each use that it is put to. The JVM learns which classes each call meets, and inlines the
 * call only if they are few; a search that has run three games would run all three slowly. A clone learns afresh.
 * Of the searches, only {@code id} has been measured to gain from this.
 *
 * <p>A template has one constructor, and no lambdas or nested classes. Its own type may not appear in its
 * fields or signatures, so callers know it by an interface. {@code ClonesTest} checks this. Stack traces omit the frames of clones: {@code
 * -Dagon.clones=false} runs the searches themselves.
 */
public final class Clones {
    private static final boolean ENABLED = !"false".equals(System.getProperty("agon.clones"));

    /** Visitors to a server can type any number of formulas. A clone that is forgotten and unused gets unloaded. */
    private static final int MOST_KEPT = 256;

    private static final Map<List<Object>, Class<?>> RECENT = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    private Clones() {}

    /**
     * The clone of a template for one use.
     *
     * @param lookup from the template's package
     * @param use equal for callers that may share a clone, such as a list of the state's and evaluator's classes
     */
    public static Class<?> of(Lookup lookup, Class<?> template, Object use) {
        return ENABLED ? withConstant(lookup, template, use, () -> use) : template;
    }

    /** A clone that reads a constant of its own with {@link java.lang.invoke.MethodHandles#classData}. */
    public static synchronized Class<?> withConstant(
            Lookup lookup, Class<?> template, Object use, Supplier<Object> constant) {
        Class<?> clone =
                RECENT.computeIfAbsent(List.of(template, use), key -> define(lookup, template, constant.get()));
        if (RECENT.size() > MOST_KEPT) {
            RECENT.remove(RECENT.keySet().iterator().next());
        }
        return clone;
    }

    /** Calls a clone's constructor. */
    public static <T> T create(Class<?> clone, Class<T> type, @Nullable Object... arguments) {
        try {
            var constructor = clone.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return type.cast(constructor.newInstance(arguments));
        } catch (InvocationTargetException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        } catch (ReflectiveOperationException unfit) {
            throw new IllegalArgumentException(clone + " can't be made", unfit);
        }
    }

    private static Class<?> define(Lookup lookup, Class<?> template, Object constant) {
        try (InputStream file = template.getResourceAsStream(template.getSimpleName() + ".class")) {
            byte[] code = Objects.requireNonNull(file).readAllBytes();
            return lookup.defineHiddenClassWithClassData(code, constant, true).lookupClass();
        } catch (IOException | IllegalAccessException unfit) {
            throw new IllegalArgumentException(template + " can't be cloned", unfit);
        }
    }
}
