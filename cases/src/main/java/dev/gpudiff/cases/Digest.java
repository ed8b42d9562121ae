package dev.gpudiff.cases;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The SHA-256 of a series of values, each delimited by its length. */
public final class Digest {
  private final MessageDigest sha256;

  public Digest() {
    try {
      sha256 = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }

  public Digest add(long... numbers) {
    for (long number : numbers) {
      sha256.update(
          ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN).putLong(number).array());
    }
    return this;
  }

  public Digest add(byte[] bytes) {
    add(bytes.length);
    sha256.update(bytes);
    return this;
  }

  public Digest add(String text) {
    return add(text.getBytes(StandardCharsets.UTF_8));
  }

  /** Ends the series, and returns its hash. */
  public String hex() {
    return HexFormat.of().formatHex(sha256.digest());
  }
}
