package agon.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import agon.sandbox.Sandbox;
import agon.spec.BadInput;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;

/** Other programs that tests use. A test that needs one which is missing is skipped. */
public final class Tools {
    public record Certificate(Path chain, Path key) {}

    private Tools() {}

    public static void require(String program) throws InterruptedException {
        run(program, "--version");
    }

    public static void requireSandbox() {
        try {
            Sandbox.USUAL.require();
        } catch (BadInput missing) {
            abort(missing.getMessage());
        }
    }

    /** Self-signed, for one name such as {@code IP:127.0.0.1} or {@code DNS:example.org}. */
    public static Certificate certificate(Path folder, String name) throws InterruptedException {
        Certificate made = new Certificate(folder.resolve("cert.pem"), folder.resolve("key.pem"));
        int status = run(
                "openssl",
                "req",
                "-x509",
                "-newkey",
                "ec",
                "-pkeyopt",
                "ec_paramgen_curve:P-256",
                "-nodes",
                "-subj",
                "/CN=test",
                "-addext",
                "subjectAltName=" + name,
                "-out",
                made.chain().toString(),
                "-keyout",
                made.key().toString());
        assertThat(status).isZero();
        return made;
    }

    public static int run(String... command) throws InterruptedException {
        try {
            return new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectErrorStream(true)
                    .start()
                    .waitFor();
        } catch (IOException missing) {
            return abort(command[0] + " is not installed");
        }
    }
}
