package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.Layout;

/**
 * What a dispatch left behind.
 *
 * @param image guest memory, laid out as the case's image
 * @param status the bits of {@link Layout.Status}
 */
public record Output(byte[] image, int status) {
  /** Returns the bits that the guest itself could have set. */
  public int faults() {
    return status & (Layout.Status.LOAD_FAULT | Layout.Status.STORE_FAULT);
  }

  /** Returns whether a status bit is set. */
  public boolean has(int statusBit) {
    return (status & statusBit) != 0;
  }
}
