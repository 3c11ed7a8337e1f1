package agon.browser;

import static org.assertj.core.api.Assertions.assertThat;

import agon.cli.Agon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A real nginx on loopback, with the configuration in docs/server.md. Only its name, ports and files are changed. */
final class Nginx implements AutoCloseable {
    final Path certificate;

    private final Process process;

    Nginx(Path nginx, Path folder, int port, int serverPort) throws IOException, InterruptedException {
        certificate = folder.resolve("cert.pem");
        String openssl =
                "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
                        + " -subj /CN=localhost -addext subjectAltName=DNS:localhost";
        assertThat(new ProcessBuilder(openssl.split(" ", -1))
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();

        String documented = Files.readString(Agon.ROOT.resolve("docs/server.md"))
                .replaceFirst("(?s).*?```nginx\n(.*?)```.*", "$1")
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace("agon.example", "localhost")
                .replace("/etc/ssl/agon", folder.toString())
                .replace(":8080", ":" + serverPort);
        String ownFiles = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";")
                .collect(Collectors.joining());
        Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid nginx.pid; error_log stderr; events {} http { access_log off; "
                        + ownFiles + documented + "}");
        process = new ProcessBuilder(nginx.toString(), "-p", folder.toString(), "-c", "nginx.conf")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        // It writes this file once it is listening.
        while (process.isAlive() && !Files.exists(folder.resolve("nginx.pid"))) {
            Thread.sleep(10);
        }
        assertThat(process.isAlive()).as("nginx accepts the configuration").isTrue();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
