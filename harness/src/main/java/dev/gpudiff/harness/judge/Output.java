package dev.gpudiff.harness.judge;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.protocol.Layout;
import java.util.Arrays;
import java.util.BitSet;

/**
 * What a dispatch left behind. Sets of its bytes are indexes into {@code bytes}; the index just
 * past them stands for the fault bits.
 *
 * @param bytes guest memory, laid out as the subject's
 * @param status the bits of {@link Layout.Status}
 */
public record Output(byte[] bytes, int status) {
  /** Returns the bits that the guest itself could have set. */
  public int faults() {
    return status & (Layout.Status.LOAD_FAULT | Layout.Status.STORE_FAULT);
  }

  /** Returns the same output with more status bits. */
  public Output with(int statusBits) {
    return new Output(bytes, status | statusBits);
  }

  boolean has(int statusBit) {
    return (status & statusBit) != 0;
  }

  /** Returns a new set of the bytes in which it differs from another. */
  public BitSet differing(Output other) {
    BitSet differing = new BitSet();
    int length = bytes.length;
    for (int from = 0; from < length; from++) {
      int equalBytes = Arrays.mismatch(bytes, from, length, other.bytes, from, length);
      if (equalBytes < 0) {
        break;
      }
      from += equalBytes;
      differing.set(from);
    }
    differing.set(length, faults() != other.faults());
    return differing;
  }

  String sha256() {
    return Sha256.of(bytes, Dwords.toBytes(faults()));
  }
}
