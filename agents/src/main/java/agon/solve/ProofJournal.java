package agon.solve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import agon.spec.BadInput;
import agon.spec.InputFiles;
import agon.spec.Names;
import agon.spec.PastedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * A text file of the costly results that a proof has reached, so that it can go on after it is killed. The first line
 * names the format and the root position. Each other line has the moves from the root to a position, and then what was
 * proved for the seat to move there. Moves, unlike keys, mean the same in every release.
 */
public final class ProofJournal {
    private static final String FORMAT = "agon proof 1: ";

    /** A proof of a hundred billion nodes writes a tenth of this. */
    private static final int MOST_BYTES = 1 << 29;

    private final Path file;
    private final String heading;

    /** @param root any text that tells this game and position from all others */
    public ProofJournal(Path file, String root) {
        this.file = file;
        heading = FORMAT + root.replaceAll("\\s+", " ").strip();
    }

    /** Reads each line's moves and result, and leaves the file ready for more. */
    void open(BiConsumer<List<String>, Fact> reader) {
        if (file.toFile().length() == 0) {
            append(heading + "\n");
        }
        if (file.toFile().length() > MOST_BYTES) {
            throw new BadInput(file + " is larger than the limit of " + (MOST_BYTES >> 20) + " MB for a proof");
        }
        String text = InputFiles.read(file, in -> new String(in.readNBytes(MOST_BYTES), UTF_8));
        // A kill can leave half a line at the end.
        String whole = text.substring(0, Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1);
        List<String> lines = PastedText.tidy(whole).lines().toList();
        if (lines.isEmpty() || !lines.get(0).strip().equals(heading)) {
            throw new BadInput(
                    file + " is not a proof of this position, which would begin with " + BadInput.quote(heading));
        }
        for (int i = 1; i < lines.size(); i++) {
            List<String> words = List.of(lines.get(i).strip().split(" +", -1));
            if (PastedText.isData(lines.get(i))) {
                BadInput.at(file + ": line " + (i + 1), () -> {
                    reader.accept(
                            words.subList(0, words.size() - 1),
                            Names.constant("result", words.get(words.size() - 1), Fact.class));
                    return words;
                });
            }
        }
        try (FileChannel channel = FileChannel.open(file, APPEND)) {
            channel.truncate(whole.getBytes(UTF_8).length);
        } catch (IOException unwritable) {
            throw unwritable(unwritable);
        }
    }

    void add(List<String> moves, Fact fact) {
        append(String.join(" ", moves) + " " + Names.of(fact) + "\n");
    }

    private synchronized void append(String line) {
        try {
            Files.writeString(file, line, CREATE, APPEND);
        } catch (IOException unwritable) {
            throw unwritable(unwritable);
        }
    }

    private UncheckedIOException unwritable(IOException cause) {
        return new UncheckedIOException("can't write " + file + ": " + cause.getMessage(), cause);
    }
}
