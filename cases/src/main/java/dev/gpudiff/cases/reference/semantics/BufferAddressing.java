package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;

/** The addresses and range checks of MUBUF and MTBUF instructions. */
final class BufferAddressing implements Addressing {
  private static final int INDEX_AND_OFFSET = 0;
  private static final int INDEX_ONLY = 1;
  private static final int UNCHECKED = 2;

  final Descriptor descriptor;
  private final Operand indexRegister;
  private final Operand offsetRegister;
  private final boolean indexed;
  private final int offsetWord;
  private final Operand scalarRegister;
  private final int immediate;
  private final Value scalarOffset = new Value();
  private boolean unbound;

  BufferAddressing(Instruction instruction) {
    Operand address = Operands.orZero(instruction, Role.ADDR);
    descriptor = new Descriptor(instruction);
    indexed = instruction.flag(Field.IDXEN);
    indexRegister = indexed ? address : Operands.ZERO;
    offsetRegister = instruction.flag(Field.OFFEN) ? address : Operands.ZERO;
    offsetWord = instruction.field(Field.IDXEN);
    scalarRegister = Operands.orZero(instruction, Role.SOFFSET);
    immediate = instruction.field(Field.OFFSET);
  }

  /** Returns a buffer instruction's action, which a descriptor that is no buffer's turns off. */
  static Action ifBuffer(Instruction instruction, Action action) {
    Descriptor descriptor = new Descriptor(instruction);
    return core -> {
      descriptor.read(core.wave);
      if (descriptor.type() == 0
          || descriptor.causes() != 0
          || core.lanes() == 0
          || !checksDescriptors(core)) {
        action.run(core);
      } else if (descriptor.type() == 1 && core.isConsole()) {
        throw new UnsupportedInstruction(
            instruction.mnemonic() + " with a descriptor of type 1, on which a PS5 faults,");
      }
    };
  }

  @Override
  public void prepare(Core core) {
    descriptor.read(core.wave);
    unbound = descriptor.format() == 0 && checksDescriptors(core);
    Operands.scalar(core.wave, scalarRegister, 1, scalarOffset);
    Operands.read(core, indexRegister, 0, 1, core.sources[0]);
    Operands.read(core, offsetRegister, offsetWord, 1, core.sources[1]);
  }

  @Override
  public void locate(Core core, Element element, int place, int size) {
    locate(core, element, place, size, place, size);
  }

  @Override
  public void locateTransfer(Core core, Element element, int place, int size) {
    locate(core, element, place, size);
    if (core.isConsole() && size == Integer.BYTES) {
      element.align();
    }
    Addressing.alignIfRival(core, element);
  }

  /** Places an element that is range-checked as part of a larger one. */
  void locate(Core core, Element element, int place, int size, int wholePlace, int wholeSize) {
    int lane = element.lane();
    long index = (core.sources[0].bits(lane) + (descriptor.addsLane() ? lane : 0)) & Bits.DWORD;
    long start = core.sources[1].bits(lane) + immediate;
    long offset = (start + place) & Bits.DWORD;
    long within = within(core, index, start & Bits.DWORD, place);
    int offsetCauses = scalarOffset.causes() | core.sources[1].causes(lane);
    int causes = descriptor.causes() | offsetCauses | core.sources[0].causes(lane);
    element.at(
        unbound || isOutOfRange(index, (start + wholePlace) & Bits.DWORD, wholeSize)
            ? Element.Target.NOTHING
            : Element.Target.MEMORY,
        descriptor.base() + scalarOffset.bits() + (within & Bits.DWORD),
        size,
        causes);
    if (causes != 0 && descriptor.causes() == 0) {
      confine(
          element,
          offset + size,
          offsetCauses == 0,
          core.sources[0].causes(lane) == 0 && index == 0);
    }
  }

  /** Returns where an element lies in the buffer; its access begins at the offset {@code start}. */
  private long within(Core core, long index, long start, int place) {
    long offset = (start + place) & Bits.DWORD;
    long linear = index * descriptor.stride() + offset;
    if (!descriptor.isSwizzled()) {
      return linear;
    }
    long interleaved = swizzled(index, offset);
    if (descriptor.addsLane()) {
      return interleaved;
    }
    return indexed
        ? core.either(Dispute.WIDE_SWIZZLE, swizzled(index, start) + place, interleaved)
        : core.either(Dispute.UNINDEXED_SWIZZLE, linear, interleaved);
  }

  private long swizzled(long index, long offset) {
    long n = descriptor.indexStride();
    return (index / n * descriptor.stride() + offset / 4 * 4) * n + index % n * 4 + offset % 4;
  }

  private static boolean checksDescriptors(Core core) {
    return core.isConsole() || core.takesRival(Dispute.INVALID_DESCRIPTOR);
  }

  private boolean isOutOfRange(long index, long offset, int size) {
    long records = descriptor.records();
    return switch (descriptor.boundsMode()) {
      case INDEX_AND_OFFSET -> index >= records || offset >= descriptor.stride();
      case INDEX_ONLY -> index >= records;
      case UNCHECKED -> records == 0;
      default ->
          descriptor.isSwizzled() && descriptor.stride() != 0
              ? index >= records || offset + size > descriptor.stride()
              : scalarOffset.bits() + offset + size > records;
    };
  }

  /** Says how far the range check lets an open address stray, where that is simple to tell. */
  private void confine(Element element, long end, boolean offsetIsKnown, boolean indexIsZero) {
    long records = descriptor.records();
    long stride = descriptor.stride();
    int mode = descriptor.boundsMode();
    if (records == 0) {
      element.confine(Range.NOWHERE);
    } else if (descriptor.isSwizzled() || mode == UNCHECKED) {
      return;
    } else if (mode > UNCHECKED && (stride == 0 || indexIsZero)) {
      element.confine(new Range(descriptor.base(), records));
    } else if (mode < UNCHECKED && offsetIsKnown) {
      long start = descriptor.base() + scalarOffset.bits();
      element.confine(new Range(start, (records - 1) * stride + Math.max(stride, end)));
    }
  }
}
