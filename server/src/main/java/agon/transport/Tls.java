package agon.transport;

import agon.spec.BadInput;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.net.ssl.SSLException;

/**
 * The server's identity, as PEM files.
 *
 * @param certificates its own first, and then any intermediate ones
 * @param key unencrypted, in PKCS #8
 */
public record Tls(Path certificates, Path key) {
    SslContext context() {
        for (Path file : List.of(certificates, key)) {
            if (!Files.isReadable(file)) {
                throw new BadInput(file + ": no such file, or it can't be read");
            }
        }
        try {
            return SslContextBuilder.forServer(certificates.toFile(), key.toFile())
                    .build();
        } catch (IllegalArgumentException | SSLException unfit) {
            throw new BadInput(
                    unfit.getMessage() + ". TLS needs a certificate in PEM, and a key that starts with"
                            + " BEGIN PRIVATE KEY, which 'openssl pkey -in KEY' writes",
                    unfit);
        }
    }
}
