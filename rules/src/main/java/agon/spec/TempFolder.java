package agon.spec;

/** The folder in which Java keeps temporary files. */
public final class TempFolder {
    private TempFolder() {}

    /** The mistake of a folder that can't take a file that Agon needs, such as "SQLite's library". */
    public static BadInput unusable(String needed, Throwable cause) {
        return new BadInput(
                "can't use the temporary folder " + System.getProperty("java.io.tmpdir") + " for " + needed
                        + ". It must exist, have room, and let you write and run files."
                        + " Name another with AGON_OPTS=-Djava.io.tmpdir=FOLDER",
                cause);
    }
}
