package agon.fingerprint;

import java.io.File;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file is to a program, as far as its name tells. */
enum FileKind {
    SHELL_SCRIPT("(ba|z)?sh|cmd|bat"),
    SOURCE("py|js|java|kt|scala|clj|rb|pl|pm|php|lua|r|jl|go|rs|exs?|hs|ml|cs|[ch](pp)?|cc|zig|swift"),
    COMPILED("class|jar|so|dylib|dll|exe|wasm|node|pyd"),
    /** Data that may name other files, such as the weights. */
    SETTINGS("json|ya?ml|toml|ini|cfg|conf|properties"),
    DATA(".*");

    private static final Pattern JAVASCRIPT = Pattern.compile("[cm]js|ts");

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern extensions;

    FileKind(String extensions) {
        this.extensions = Pattern.compile(extensions, Pattern.DOTALL);
    }

    static FileKind of(File file) {
        String extension = extension(file);
        if ((extension.isEmpty() || extension.equals("out")) && file.canExecute()) {
            return COMPILED;
        }
        return Arrays.stream(values())
                .filter(kind -> kind.extensions.matcher(extension).matches())
                .findFirst()
                .orElseThrow();
    }

    /** Files that can import one another have the same one. */
    static String extension(File file) {
        int dot = file.getName().lastIndexOf('.');
        String extension = dot < 0 ? "" : file.getName().substring(dot + 1).toLowerCase(Locale.ROOT);
        return JAVASCRIPT.matcher(extension).matches() ? "js" : extension;
    }

    /** Whether it is code that a person wrote. */
    boolean isSource() {
        return this == SHELL_SCRIPT || this == SOURCE;
    }

    boolean isCode() {
        return isSource() || this == COMPILED;
    }
}
