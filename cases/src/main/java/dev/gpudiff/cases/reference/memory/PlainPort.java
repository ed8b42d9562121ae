package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Junk;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Instruction;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A port with no shadow: every access takes effect at once, as on one machine. A segment's last
 * page is mapped whole; past the segment it reads 0 and keeps nothing.
 */
public final class PlainPort implements Port {
  private static final VarHandle DWORDS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int PAGE = 4096;
  private static final Segment NOWHERE = new Segment(0, new byte[0]);

  /** A wave touched an address that is not mapped. */
  public static final class PageFault extends RuntimeException {
    private PageFault(Transaction transaction, Element element) {
      super(
          "%s at %#x touched the unmapped address %#x"
              .formatted(
                  transaction.instruction().mnemonic(),
                  transaction.instruction().offset(),
                  element.address),
          null,
          false,
          false);
    }
  }

  private final List<Segment> memory;
  private final Segment lds;
  private final Segment scratch;
  private final int group;
  private final int wave;
  private final Value old = new Value();
  private Segment recent = NOWHERE;

  /**
   * Connects a wave.
   *
   * @param scratch where the wave's own part of scratch memory lies
   */
  public PlainPort(List<Segment> memory, byte[] lds, Range scratch, int group, int wave) {
    this.memory = memory;
    this.lds = new Segment(0, lds);
    this.scratch = new Segment(scratch.start(), Junk.bytes((int) scratch.size()));
    this.group = group;
    this.wave = wave;
  }

  @Override
  public Transaction begin(Instruction instruction) {
    return new Transaction(instruction, group, wave);
  }

  @Override
  public Value load(Transaction transaction, Element element, Value into) {
    Segment segment = find(transaction, element);
    long bits = 0;
    if (segment.bytes().length > 0) {
      int at = (int) (element.address - segment.address());
      if (isAlignedDword(element)) {
        return into.set(Integer.toUnsignedLong((int) DWORDS.get(segment.bytes(), at)));
      }
      for (int index = 0; index < element.size; index++) {
        int place = (int) (element.byteAddress(index) - segment.address());
        bits |= (segment.bytes()[place] & 0xffL) << Byte.SIZE * index;
      }
    }
    return into.set(bits);
  }

  @Override
  public void store(Transaction transaction, Element element, Value value) {
    Segment segment = find(transaction, element);
    if (segment.bytes().length == 0) {
      return;
    }
    if (isAlignedDword(element)) {
      DWORDS.set(segment.bytes(), (int) (element.address - segment.address()), (int) value.bits());
      return;
    }
    for (int index = 0; index < element.size; index++) {
      int place = (int) (element.byteAddress(index) - segment.address());
      segment.bytes()[place] = (byte) (value.bits() >>> Byte.SIZE * index);
    }
  }

  @Override
  public void update(
      Transaction transaction,
      Element element,
      Update update,
      Value data,
      Value second,
      @Nullable Lanes returned) {
    element.align();
    load(transaction, element, old);
    if (returned != null) {
      returned.set(element.lane, old);
    }
    store(transaction, element, old.set(update.apply(old.bits(), data.bits(), second.bits())));
  }

  @Override
  public void endUpdates(Transaction transaction, @Nullable Lanes returned) {}

  /** Returns the segment that holds all of an element, or an empty one if it is out of range. */
  private Segment find(Transaction transaction, Element element) {
    if (!element.actual || element.target == Element.Target.NOTHING) {
      return NOWHERE;
    }
    if (element.target == Element.Target.LDS) {
      return holds(lds, element) ? lds : NOWHERE;
    }
    if (!holds(recent, element)) {
      recent = search(transaction, element);
    }
    return recent;
  }

  private Segment search(Transaction transaction, Element element) {
    if (holds(scratch, element)) {
      return scratch;
    }
    for (Segment segment : memory) {
      if (lies(element, segment.address(), segment.bytes().length + PAGE - 1L & -PAGE)) {
        return holds(segment, element) ? segment : NOWHERE;
      }
    }
    // A private array's index that is a little too large lands in another wave's scratch.
    if (element.gap != 0 && lies(element, scratch.address(), 2L * scratch.bytes().length)) {
      return NOWHERE;
    }
    throw new PageFault(transaction, element);
  }

  private static boolean holds(Segment segment, Element element) {
    return lies(element, segment.address(), segment.bytes().length);
  }

  private static boolean lies(Element element, long start, long size) {
    long first = element.address - start;
    return first >= 0 && first < size && element.byteAddress(element.size - 1) - start < size;
  }

  private static boolean isAlignedDword(Element element) {
    return element.size == Integer.BYTES && (element.address & 3) == 0;
  }
}
