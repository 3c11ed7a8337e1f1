package agon.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import javax.crypto.Cipher;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** What is derived from the workers' password: a key that seals messages, and a login that reveals neither. */
final class SharedKey {
    /** Whoever sees a login can test guesses at the password. This makes each guess cost that many hashes. */
    private static final int ITERATIONS = 100_000;

    private static final int HALF_BYTES = 16;
    private static final int NONCE_BYTES = 12;
    private static final int TAG_BYTES = 16;

    private final SecureRandom random = new SecureRandom();
    private final SecretKeySpec key;
    private final String login;

    SharedKey(String password) {
        byte[] salt = "agon workers".getBytes(UTF_8);
        try {
            byte[] derived = SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(
                            new PBEKeySpec(password.toCharArray(), salt, ITERATIONS, 2 * HALF_BYTES * Byte.SIZE))
                    .getEncoded();
            key = new SecretKeySpec(derived, 0, HALF_BYTES, "AES");
            login = HexFormat.of().formatHex(derived, HALF_BYTES, derived.length);
        } catch (GeneralSecurityException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }

    String login() {
        return login;
    }

    /** Encrypts a body, and adds a tag that only a holder of the key can make for this body and heading. */
    byte[] seal(String heading, byte[] body) {
        byte[] nonce = new byte[NONCE_BYTES];
        random.nextBytes(nonce);
        byte[] sealed = Arrays.copyOf(nonce, NONCE_BYTES + body.length + TAG_BYTES);
        try {
            cipher(Cipher.ENCRYPT_MODE, heading, sealed).doFinal(body, 0, body.length, sealed, NONCE_BYTES);
            return sealed;
        } catch (GeneralSecurityException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }

    /** The body, unless it was sealed with another key or heading, or was changed since. */
    Optional<byte[]> open(String heading, byte[] sealed) {
        if (sealed.length < NONCE_BYTES + TAG_BYTES) {
            return Optional.empty();
        }
        try {
            Cipher cipher = cipher(Cipher.DECRYPT_MODE, heading, sealed);
            return Optional.of(cipher.doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES));
        } catch (GeneralSecurityException forged) {
            return Optional.empty();
        }
    }

    private Cipher cipher(int mode, String heading, byte[] sealed) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
        cipher.init(mode, key, new GCMParameterSpec(TAG_BYTES * Byte.SIZE, sealed, 0, NONCE_BYTES));
        cipher.updateAAD(heading.getBytes(UTF_8));
        return cipher;
    }
}
