package agon.spec;

import java.util.Comparator;
import java.util.List;
import java.util.ServiceLoader;

/** Everything of one kind that the bundled modules and plug-ins provide, in order of name. */
public record Registry<T extends Named>(String kind, List<T> all) {

    public static <T extends Named> Registry<T> load(String kind, Class<T> service, ClassLoader loader) {
        return new Registry<>(
                kind,
                ServiceLoader.load(service, loader).stream()
                        .map(ServiceLoader.Provider::get)
                        .sorted(Comparator.comparing(Named::name))
                        .toList());
    }

    public T get(String name) {
        List<T> found = all.stream().filter(item -> item.name().equals(name)).toList();
        if (found.size() > 1) {
            throw new BadInput("more than one " + kind + " is called '" + name + "': rename the plug-in's");
        }
        return found.stream()
                .findFirst()
                .orElseThrow(() -> new BadInput(Names.unknown(kind, name, names())
                                .getMessage() + " If it comes from a plug-in, give Agon that with --plugin JAR."));
    }

    public List<String> names() {
        return all.stream().map(Named::name).toList();
    }
}
