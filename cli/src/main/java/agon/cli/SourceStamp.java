package agon.cli;

import java.io.File;
import java.util.List;
import java.util.Objects;

/** Prints when the sources of the checkout in the working folder last changed, which {@code agon.cmd} can't find out. */
public final class SourceStamp {
    private SourceStamp() {}

    public static void main(String[] args) {
        System.out.println(of(new File(".")));
    }

    static long of(File checkout) {
        long latest = Math.max(latest(new File(checkout, "pom.xml")), latest(new File(checkout, "python/agon")));
        for (File module : children(checkout)) {
            if (!module.getName().equals("benchmarks")) {
                for (String sources : List.of("pom.xml", "src/main")) {
                    latest = Math.max(latest, latest(new File(module, sources)));
                }
            }
        }
        return latest;
    }

    /** A folder's own date counts too, since only that shows a deletion. */
    private static long latest(File file) {
        long latest = file.lastModified();
        for (File child : children(file)) {
            if (!child.getName().equals("__pycache__")) {
                latest = Math.max(latest, latest(child));
            }
        }
        return latest;
    }

    private static File[] children(File folder) {
        return Objects.requireNonNullElse(folder.listFiles(), new File[0]);
    }
}
