package agon.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A template that breaks the rules of {@link Clones} compiles, and fails only when the line at fault runs. */
class ClonesTest {
    private static final Path SOURCES = Path.of("src/main/java");
    private static final Pattern CLONING = Pattern.compile("Clones\\.(?:of|withConstant)\\([^;]*?(\\w+)\\.class");

    static final class Unfit {
        final int number;

        Unfit() {
            this(1);
        }

        Unfit(int number) {
            this.number = number;
        }

        IntSupplier later(Unfit other) {
            return () -> number + other.number;
        }
    }

    @Test
    void everyTemplateCanBeCloned() throws IOException, ClassNotFoundException {
        List<Class<?>> templates = templates();
        assertThat(templates).extracting(Class::getSimpleName).contains("Negamax", "CompiledFormula");
        for (Class<?> template : templates) {
            assertThat(faults(template)).as(template.getName()).isEmpty();
        }
    }

    @Test
    void eachKindOfFaultIsFound() throws IOException {
        assertThat(faults(Unfit.class)).hasSize(4);
    }

    /** A template lies in the package of the class that clones it. */
    private static List<Class<?>> templates() throws IOException, ClassNotFoundException {
        List<Class<?>> templates = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCES)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                for (Matcher call = CLONING.matcher(Files.readString(file)); call.find(); ) {
                    String name = SOURCES.relativize(file.resolveSibling(call.group(1)))
                            .toString();
                    templates.add(Class.forName(name.replaceAll("[/\\\\]", "."), false, Clones.class.getClassLoader()));
                }
            }
        }
        return templates;
    }

    private static List<String> faults(Class<?> template) throws IOException {
        List<String> faults = new ArrayList<>();
        try (InputStream file =
                template.getResourceAsStream("/" + template.getName().replace('.', '/') + ".class")) {
            if (new String(file.readAllBytes(), ISO_8859_1).contains("LambdaMetafactory")) {
                faults.add("It has a lambda or a method reference.");
            }
        }
        if (template.getNestMembers().length > 1) {
            faults.add("It has a nested class, or is one.");
        }
        if (template.getDeclaredConstructors().length > 1) {
            faults.add("It has more than one constructor.");
        }
        List<Class<?>> named = new ArrayList<>();
        for (Field field : template.getDeclaredFields()) {
            named.add(field.getType());
        }
        for (Method method : template.getDeclaredMethods()) {
            named.add(method.getReturnType());
            named.addAll(List.of(method.getParameterTypes()));
        }
        if (named.contains(template)) {
            faults.add("It names its own type in a field or a signature.");
        }
        return faults;
    }
}
