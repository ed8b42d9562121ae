package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An element of the output that is not as wanted.
 *
 * @param offset bytes from the region's start; outside the region for its guard bytes
 * @param wanted in hex
 * @param actual in hex
 * @param note a tolerance, or why the bytes are open; may be empty
 * @param store the guest store that wrote it in the reference, if any did
 */
public record Mismatch(
    Source source,
    String region,
    long offset,
    boolean guard,
    String wanted,
    String actual,
    String note,
    @JsonSetter(nulls = Nulls.SET) @Nullable Store store) {
  /** Stands for the region in a mismatch of the fault bits. */
  public static final String FAULT_BITS = "(fault bits)";

  /** Where the wanted value comes from. */
  public enum Source {
    REFERENCE,
    EXPECT,
    BASE;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /**
   * One lane's part in a memory instruction.
   *
   * @param producer the instruction that computed the value; absent for a private case
   * @param standing how far the rules behind the wanted value can be trusted; likewise
   */
  public record Store(
      Line instruction,
      @JsonSetter(nulls = Nulls.SET) @Nullable Line producer,
      List<Integer> workgroup,
      int wave,
      int lane,
      @JsonSetter(nulls = Nulls.SET) @Nullable String standing) {}

  /** A guest instruction, {@code address} bytes into the code. */
  public record Line(int address, String text) {}
}
