package agon.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import agon.api.ApiClient;
import agon.client.Trust;
import agon.spec.BadInput;
import agon.transport.Tls;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest extends Stage {
    private static final String PASSWORD = "for-a-test";

    @TempDir
    static Path files;

    private static Path certificate;
    private static Path key;

    @BeforeAll
    static void makeCertificate() throws Exception {
        Path keys = files.resolve("keys.p12");
        String options =
                "-J-XX:TieredStopAtLevel=1 -genkeypair -alias a -keyalg EC -dname CN=test -ext san=ip:127.0.0.1";
        ProcessBuilder keytool = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString());
        keytool.command().addAll(List.of(options.split(" ", -1)));
        keytool.command().addAll(List.of("-storepass", PASSWORD, "-keystore", keys.toString()));
        assertThat(keytool.start().waitFor()).isZero();
        KeyStore made = KeyStore.getInstance(keys.toFile(), PASSWORD.toCharArray());
        certificate = pem("cert.pem", "CERTIFICATE", made.getCertificate("a").getEncoded());
        key = pem(
                "key.pem",
                "PRIVATE KEY",
                made.getKey("a", PASSWORD.toCharArray()).getEncoded());
    }

    @Test
    void bothPortsSpeakTlsAndNothingElse() throws Exception {
        serve(with(certificate, key), "{game: tictactoe, rounds: 1, agents: ['remote:a', 'remote:b']}");
        SSLContext trust = Trust.in(certificate);
        Wire socket = keep(new Wire(trust.getSocketFactory()
                .createSocket("127.0.0.1", server.services().botPort())));
        Wire web = keep(new Wire(HttpClient.newBuilder().sslContext(trust).build(), URI.create(server.webSocketUrl())));
        var ends = socket.hello("'name':'a'").playAside(2);
        web.hello("'name':'b'").play(2);
        ends.join();
        assertThat(new ApiClient(server.url(), certificate)
                        .report(1)
                        .get("matches")
                        .asInt())
                .isEqualTo(2);
        socket.send("x".repeat(100_000)).refusal("too_large");
        assertThat(server.botUrl()).startsWith("tls://");
        assertThatThrownBy(() -> guest("plain")).isInstanceOfAny(AssertionError.class, IOException.class);
        assertThat(server.services().lobby().find("plain")).isNull();
    }

    @Test
    void filesThatCannotWorkAreRefusedAtTheStart() throws Exception {
        List<Thread> earlier = lobbyThreads();
        Path another = pem(
                "another.pem",
                "PRIVATE KEY",
                KeyPairGenerator.getInstance("EC")
                        .generateKeyPair()
                        .getPrivate()
                        .getEncoded());
        assertThatThrownBy(() -> serve(with(certificate, another)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not the key of");
        assertThatThrownBy(() -> serve(with(key, certificate))).isInstanceOf(BadInput.class);
        assertThatThrownBy(() -> serve(with(certificate, files.resolve("none.pem"))))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("none.pem");
        assertThat(lobbyThreads()).isSubsetOf(earlier);
    }

    private static List<Thread> lobbyThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("lobby"))
                .toList();
    }

    private static ServerSettings with(Path certificates, Path privateKey) {
        return new ServerSettings("127.0.0.1", 0, 0, false, List.of(), new Tls(certificates, privateKey));
    }

    /** Its lines end in spaces, as they do after copying from a terminal. */
    private static Path pem(String name, String kind, byte[] der) throws Exception {
        String text = Base64.getMimeEncoder().encodeToString(der);
        return Files.writeString(
                files.resolve(name), "-----BEGIN " + kind + "----- \n" + text + " \n-----END " + kind + "----- \n");
    }
}
