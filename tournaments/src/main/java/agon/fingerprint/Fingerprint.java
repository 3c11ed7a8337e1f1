package agon.fingerprint;

import agon.spec.Spec;
import java.io.File;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * All that decides how an entrant plays, besides its spec, or what the rules of a game are.
 *
 * @param parts the digest of each, by its name: a file's absolute path, {@link #AGON}, or "the plug-in" and its file name
 */
public record Fingerprint(Map<String, String> parts) {
    /** The part that stands for the bundled agents. */
    public static final String AGON = "Agon itself";

    private static final int DIGITS = 16;

    public static boolean isFile(String part) {
        return new File(part).isAbsolute();
    }

    /** A short name for this version of the entrant with this spec, whichever folder it lies in. */
    public String hash(Spec spec) {
        String digests = parts.values().stream().sorted().collect(Collectors.joining());
        return DigestUtils.sha256Hex(spec + "\n" + digests).substring(0, DIGITS);
    }
}
