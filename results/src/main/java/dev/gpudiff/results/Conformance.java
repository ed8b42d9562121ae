package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where one recompiler stands, instruction by instruction: the content of {@code conformance.json}.
 *
 * @param instructions every mnemonic: the wrong ones by their fault, then the missing ones by what
 *     they block, the right ones and the untested
 * @param unexplained the cases that are wrong although no one instruction is seen to be
 * @param notes lines of plain text
 */
public record Conformance(
    int format,
    SideInfo side,
    List<DeviceInfo> devices,
    List<Entry> instructions,
    List<Example> unexplained,
    List<String> notes) {
  /** The version of the file format. */
  public static final int FORMAT = 1;

  /** What is known of a mnemonic, on the worst of the devices. */
  public enum Status {
    /** Some form of it gives wrong bytes, or breaks the recompiler or the driver. */
    WRONG,
    /** The side refuses it, and no form of it ran. */
    MISSING,
    /** Every form that ran is right. */
    RIGHT,
    UNTESTED;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /** How a result is wrong, the gravest first. */
  public enum Fault {
    INTEGER,
    CRASH,
    FLOAT,
    /** It would be right if denormals were kept, or flushed. */
    DENORMAL,
    /** It is a NaN, as it should be, with another sign or payload. */
    NAN_PAYLOAD;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /**
   * One mnemonic.
   *
   * @param right how many parts and cases show it right; the next two count likewise
   * @param blockedCases how many cases lose something because the side refuses it
   * @param reason why the side refuses it; empty if it does not
   * @param standing how far the reference's rule for it can be trusted
   * @param example present if it is wrong
   */
  public record Entry(
      String mnemonic,
      Status status,
      int right,
      int wrong,
      int refused,
      int blockedCases,
      String reason,
      String standing,
      @JsonSetter(nulls = Nulls.SET) @Nullable Example example) {}

  /**
   * A wrong result, on the smallest input that shows it. Texts that are not known are empty.
   *
   * @param name the case's
   * @param inputs the register sources of the instruction, in hex
   * @param detail what else there is to say, such as a crash's message
   */
  public record Example(
      Fault fault,
      String name,
      String part,
      String device,
      String instruction,
      String inputs,
      String wanted,
      String actual,
      String detail) {}

  /** Returns the mnemonics that have a status. */
  public List<Entry> that(Status status) {
    return instructions.stream().filter(entry -> entry.status() == status).toList();
  }
}
