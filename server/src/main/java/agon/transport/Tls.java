package agon.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import agon.spec.BadInput;
import agon.spec.InputFiles;
import agon.spec.PastedText;
import io.netty.buffer.ByteBufAllocator;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.interfaces.EdECKey;
import java.util.stream.Collectors;
import javax.net.ssl.SSLException;

/**
 * The server's identity, as PEM files.
 *
 * @param certificates its own first, and then any intermediate ones
 * @param key unencrypted, in PKCS #8
 */
public record Tls(Path certificates, Path key) {
    private static final int MOST_KILOBYTES = 1024;

    /** Throws {@link BadInput} unless the files hold a certificate and its own key. */
    public SslContext context() {
        InputStream chain = pem(certificates);
        InputStream secret = pem(key);
        try {
            SslContext context = SslContextBuilder.forServer(chain, secret).build();
            if (!shakesHands(context)) {
                throw new BadInput(key + " is not the key of the first certificate in " + certificates);
            }
            return context;
        } catch (IllegalArgumentException | SSLException unfit) {
            refuseEdwardsKey();
            throw new BadInput(
                    "TLS needs a certificate in PEM in " + certificates + ", and in " + key + " a key that starts with"
                            + " BEGIN PRIVATE KEY, which 'openssl pkey -in KEY' writes",
                    unfit);
        }
    }

    /** Netty refuses the spaces that copying from a terminal leaves at the ends of lines. */
    private static InputStream pem(Path file) {
        String text = InputFiles.read(file, in -> PastedText.read(in, MOST_KILOBYTES));
        return new ByteArrayInputStream(text.lines()
                .map(String::strip)
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8));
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
