package agon.transport;

import agon.spec.BadInput;
import agon.spec.InputFiles;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.interfaces.EdECKey;
import java.util.List;
import javax.net.ssl.SSLException;

/**
 * The server's identity, as PEM files.
 *
 * @param certificates its own first, and then any intermediate ones
 * @param key unencrypted, in PKCS #8
 */
public record Tls(Path certificates, Path key) {
    /** Throws {@link BadInput} unless the files hold a certificate and its own key. */
    public SslContext context() {
        for (Path file : List.of(certificates, key)) {
            if (!Files.isReadable(file)) {
                throw new BadInput(file + ": no such file, or it can't be read");
            }
        }
        try {
            SslContext context = SslContextBuilder.forServer(certificates.toFile(), key.toFile())
                    .build();
            if (!shakesHands(context)) {
                throw new BadInput(key + " is not the key of the first certificate in " + certificates);
            }
            return context;
        } catch (IllegalArgumentException | SSLException unfit) {
            refuseEdwardsKey();
            throw new BadInput(
                    unfit.getMessage() + ". TLS needs a certificate in PEM, and a key that starts with"
                            + " BEGIN PRIVATE KEY, which 'openssl pkey -in KEY' writes",
                    unfit);
        }
    }

    private void refuseEdwardsKey() {
        boolean isEdwards = InputFiles.read(certificates, in -> {
            try {
                return CertificateFactory.getInstance("X.509")
                                .generateCertificate(in)
                                .getPublicKey()
                        instanceof EdECKey;
            } catch (CertificateException noCertificate) {
                return false;
            }
        });
        if (isEdwards) {
            throw new BadInput(certificates + " is for an Ed25519 or Ed448 key, which neither Agon nor browsers accept."
                    + " Get a certificate for an RSA or ECDSA key, such as 'openssl req -newkey rsa:3072' makes");
        }
    }

    /** Tries a handshake in memory. A wrong key would otherwise show only as every bot's failure to connect. */
    private static boolean shakesHands(SslContext context) throws SSLException {
        SslHandler asker = SslContextBuilder.forClient()
                .trustManager(InsecureTrustManagerFactory.INSTANCE)
                .endpointIdentificationAlgorithm(null)
                .build()
                .newHandler(ByteBufAllocator.DEFAULT);
        EmbeddedChannel client = new EmbeddedChannel(asker);
        EmbeddedChannel server = new EmbeddedChannel(context.newHandler(ByteBufAllocator.DEFAULT));
        try {
            while (!asker.handshakeFuture().isDone() && (pass(client, server) || pass(server, client))) {}
            return asker.handshakeFuture().isSuccess();
        } catch (DecoderException refused) {
            return false;
        } finally {
            client.releaseOutbound();
            server.releaseOutbound();
        }
    }

    private static boolean pass(EmbeddedChannel from, EmbeddedChannel to) {
        Object bytes = from.readOutbound();
        if (bytes != null) {
            to.writeInbound(bytes);
        }
        return bytes != null;
    }
}
