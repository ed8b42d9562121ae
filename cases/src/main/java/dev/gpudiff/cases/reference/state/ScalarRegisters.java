package dev.gpudiff.cases.reference.state;

import dev.gpudiff.isa.Operand;
import java.util.Arrays;

/** The scalar registers as the encoding numbers them, followed by the wave's other scalar state. */
public final class ScalarRegisters {
  /** How many registers have a plain number. */
  public static final int NUMBERED = Operand.Sgpr.VCC_LO;

  public static final int SCC = 128;
  public static final int MODE = 129;
  public static final int FLAT_SCRATCH = 130;
  private static final int COUNT = 132;

  private final int[] bits = new int[COUNT];
  private final int[] open = new int[COUNT];
  private final int[] causes = new int[COUNT];

  private final int[] producers = new int[COUNT];

  ScalarRegisters() {
    Arrays.fill(producers, Wave.NO_PRODUCER);
    Arrays.fill(open, -1);
    Arrays.fill(causes, Causes.UNINITIALISED);
    open[SCC] = 1;
  }

  ScalarRegisters(ScalarRegisters other) {
    System.arraycopy(other.bits, 0, bits, 0, COUNT);
    System.arraycopy(other.open, 0, open, 0, COUNT);
    System.arraycopy(other.causes, 0, causes, 0, COUNT);
    System.arraycopy(other.producers, 0, producers, 0, COUNT);
  }

  /** Determines every register, as junk. */
  void fillWithJunk() {
    Arrays.fill(bits, 0, SCC, Junk.dword());
    Arrays.fill(open, 0);
    Arrays.fill(causes, 0);
  }

  /** Returns the offset of the instruction that last wrote a register. */
  public int producer(int index) {
    return producers[index];
  }

  /** Returns a register's bits, whether they are open or not. */
  public int bits(int index) {
    return index == Operand.Sgpr.NULL ? 0 : bits[index];
  }

  /** Returns why a register has open bits, or 0. */
  public int causes(int index) {
    return index == Operand.Sgpr.NULL ? 0 : causes[index];
  }

  /** Reads one register or two into a cell, and returns the cell. */
  public Value read(int index, int count, Value into) {
    if (index == Operand.Sgpr.NULL) {
      return into.set(0);
    }
    into.set(bits[index] & Bits.DWORD, open[index] & Bits.DWORD, causes[index]);
    return count == 1
        ? into
        : into.set(
            into.bits() | (long) bits[index + 1] << Integer.SIZE,
            into.open() | (long) open[index + 1] << Integer.SIZE,
            causes[index] | causes[index + 1]);
  }

  void write(int index, int count, Value value, int producer) {
    for (int word = 0; word < count && index != Operand.Sgpr.NULL; word++) {
      bits[index + word] = (int) (value.bits() >>> (word * Integer.SIZE));
      open[index + word] = (int) (value.open() >>> (word * Integer.SIZE));
      causes[index + word] = open[index + word] == 0 ? 0 : value.causes();
      producers[index + word] = producer;
    }
  }

  boolean cover(ScalarRegisters other, int why) {
    boolean grows = false;
    for (int index = 0; index < COUNT; index++) {
      int differing = (bits[index] ^ other.bits[index]) | other.open[index];
      if (differing != 0) {
        grows |= (differing & ~open[index]) != 0;
        open[index] |= differing;
        causes[index] |= other.causes[index] | why;
      }
    }
    return grows;
  }
}
