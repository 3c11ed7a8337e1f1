package agon.command;

import agon.json.Json;
import java.io.PrintWriter;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** {@code --format}, for a command whose result is either text for people or one line of JSON. */
final class FormatOption {
    enum Format {
        TABLE,
        JSON
    }

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default) or json.")
    Format format = Format.TABLE;

    boolean isJson() {
        return format == Format.JSON;
    }

    void print(PrintWriter out, Object json, Supplier<String> text) {
        out.println(isJson() ? Json.write(json) : text.get().stripTrailing());
    }
}
