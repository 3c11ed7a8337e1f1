package agon.sandbox;

import agon.process.Command;
import agon.process.Launch;
import agon.spec.BadInput;
import agon.spec.Origin;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The keys {@code sandbox} and {@code memory}.
 *
 * @param mode {@code on}, {@code off}, or a command with {@code {dir}} that wraps each program
 */
public record Sandbox(String mode, long memoryBytes) {
    private static final String ON = "on";
    private static final String OFF = "off";
    private static final String FOLDER = "{dir}";

    private static final Pattern SIZE = Pattern.compile("(?i)(\\d{1,7}(?:\\.\\d{1,3})?)\\s*(?:([mg])(?:i?b)?)?");
    private static final long LEAST_MEGABYTES = 16;
    private static final long MOST_MEGABYTES = 1 << 20;

    public static final Sandbox USUAL = new Sandbox(ON, 512L << 20);

    public static String parseMode(String text) {
        return switch (text.strip().toLowerCase(Locale.ROOT)) {
            case ON, "true", "yes" -> ON;
            case OFF, "false", "no" -> OFF;
            default -> {
                if (Command.split(text).stream().noneMatch(word -> word.contains(FOLDER))) {
                    throw new BadInput(BadInput.quote(text) + " should be on, off, or a command with " + FOLDER);
                }
                yield text.strip();
            }
        };
    }

    /** Reads {@code 512m} or {@code 1.5g}, and gives bytes. A bare number is in megabytes. */
    public static long parseMemory(String text) {
        Matcher size = SIZE.matcher(text.strip());
        long megabytes = size.matches()
                ? Math.round(Double.parseDouble(size.group(1)) * ("g".equalsIgnoreCase(size.group(2)) ? 1024 : 1))
                : 0;
        if (megabytes < LEAST_MEGABYTES || megabytes > MOST_MEGABYTES) {
            throw new BadInput(BadInput.quote(text) + " should be a size from 16m to 1024g, such as 512m");
        }
        return megabytes << 20;
    }

    /** The limit as {@link #parseMemory} reads it. */
    public String memory() {
        return (memoryBytes >> 20) + "m";
    }

    public boolean isOn() {
        return mode.equals(ON);
    }

    public boolean isOff() {
        return mode.equals(OFF);
    }

    /** Throws {@link BadInput}, which says what to install or allow, if the sandbox is on and none works here. */
    public void require() {
        if (isOn()) {
            Bubblewrap.ofThisMachine();
        }
    }

    /** The words that run a command in a folder, where the sandbox is off or is a command of the user's. */
    public List<String> wrap(List<String> words, Path folder) {
        Stream<String> wrapper = isOff() ? Stream.empty() : Command.split(mode).stream();
        return Stream.concat(wrapper.map(word -> word.replace(FOLDER, folder.toString())), words.stream())
                .toList();
    }

    /** Throws {@link BadInput} as {@link #require} does, or if a command that is not sandboxed doesn't exist. */
    public Launch launch(Workload workload) {
        if (isOn()) {
            return new Launch(Bubblewrap.ofThisMachine().command(workload, memoryBytes), memoryBytes);
        }
        Path folder = workload.files().resolve(workload.workingFolder());
        return Launch.trusted(Command.of(wrap(workload.words(), folder), new Origin(folder)));
    }
}
