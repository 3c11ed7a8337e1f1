package agon.spec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A spec checked against the options that exist, with the defaults filled in. */
public final class Settings {
    private final Spec spec;
    private final Map<String, String> values;
    private final Origin origin;

    private Settings(Spec spec, Map<String, String> values, Origin origin) {
        this.spec = spec;
        this.values = values;
        this.origin = origin;
    }

    public static Settings read(Spec spec, List<Option<?>> options, Origin origin) {
        Map<String, String> given = spec.options();
        List<String> keys = options.stream().map(Option::key).toList();
        for (String key : given.keySet()) {
            if (!keys.contains(key)) {
                throw Names.unknown("option of " + spec.name(), key, keys);
            }
        }
        Map<String, String> values = new LinkedHashMap<>();
        for (Option<?> option : options) {
            String text = given.getOrDefault(option.key(), option.fallback());
            if (text != null) {
                String place = option.key() + " of " + spec.name();
                values.put(option.key(), BadInput.at(place, () -> respell(option, text, origin)));
            }
        }
        return new Settings(Spec.of(spec.name(), values), values, origin);
    }

    /** The spec in full. Specs that differ only in spelling, order or defaults give equal results. */
    public Spec spec() {
        return spec;
    }

    public Origin origin() {
        return origin;
    }

    public <T> T get(Option<T> option) {
        return find(option)
                .orElseThrow(() -> new BadInput(spec.name() + " needs " + option.key() + "=...: " + option.help()));
    }

    public <T> Optional<T> find(Option<T> option) {
        return Optional.ofNullable(values.get(option.key()))
                .map(text -> option.reader().apply(text, origin));
    }

    private static <T> String respell(Option<T> option, String text, Origin origin) {
        return option.writer().apply(option.reader().apply(text, origin));
    }
}
