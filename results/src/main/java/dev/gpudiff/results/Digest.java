package dev.gpudiff.results;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Hashes of text, and their short form. */
public final class Digest {
  private static final int SHORT_DIGITS = 16;

  private Digest() {}

  /** Returns the SHA-256 of text, in hex. */
  public static String of(String text) {
    try {
      return HexFormat.of()
          .formatHex(
              MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  /** Returns as much of a hash as comments and baselines hold. */
  public static String shortened(String hash) {
    return hash.substring(0, Math.min(hash.length(), SHORT_DIGITS));
  }
}
