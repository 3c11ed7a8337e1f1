package agon.spec;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a spec came from, which decides what its paths mean and whether it may have any. */
public record Origin(@Nullable Path folder) {
    /** Text from a bot or a browser. It can name no file and no command. */
    public static final Origin NETWORK = new Origin(null);

    /** Text typed at the command line, with paths relative to the working directory. */
    public static final Origin HERE = new Origin(Path.of(""));

    /** The file or folder that a word of a command line names, if any. On Windows, many words can't be paths at all. */
    public Optional<Path> find(String word) {
        Path home = resolve("");
        try {
            return Optional.of(home.resolve(word).normalize()).filter(Files::exists);
        } catch (InvalidPathException noPath) {
            return Optional.empty();
        }
    }

    /** The absolute form of a path, so that a stored spec means the same from any directory. */
    public Path resolve(String path) {
        if (folder == null) {
            throw new BadInput("a file or command can't be named over the network");
        }
        try {
            return folder.resolve(path).toAbsolutePath().normalize();
        } catch (InvalidPathException invalid) {
            throw new BadInput(BadInput.quote(path) + " is not a path: " + invalid.getReason(), invalid);
        }
    }
}
