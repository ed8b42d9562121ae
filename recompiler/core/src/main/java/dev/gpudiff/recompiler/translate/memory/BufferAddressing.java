package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import java.util.List;

/**
 * The addresses and range checks of MUBUF and MTBUF. The descriptor is known only at run time, so
 * all its modes are brought to one form, mostly in uniform values, and an element costs little.
 */
final class BufferAddressing implements Addressing {
  private static final int INDEX_AND_OFFSET = 0;
  private static final int INDEX = 1;
  private static final int ANY_RECORDS = 2;
  private static final int RAW = 3;

  private final Site site;
  private final Descriptor descriptor;
  private final Builder ir;
  private final Node scalarOffset;
  private final Node vectorOffset;
  private final Node index;
  private final Node offset;

  /** A PS5 checks a descriptor's type and format, and aligns dwords. */
  private final boolean console;

  BufferAddressing(Site site) {
    if (site.instruction().flag(Field.TFE)) {
      throw site.unsupported("tfe");
    }
    this.site = site;
    descriptor = Descriptor.of(site);
    ir = descriptor.ir();
    console = site.arch() == Arch.GFX1013;
    if (console) {
      site.runOnlyIf(descriptor.isBuffer());
    }
    Instruction instruction = site.instruction();
    scalarOffset = site.read(Role.SOFFSET);
    vectorOffset =
        instruction.flag(Field.OFFEN)
            ? site.read(Role.ADDR, instruction.field(Field.IDXEN))
            : ir.constant(0);
    index =
        ir.add(
            instruction.flag(Field.IDXEN) ? site.read(Role.ADDR) : ir.constant(0),
            ir.orZero(descriptor.addsLane(), site.lane()));
    offset = ir.add(vectorOffset, instruction.field(Field.OFFSET));
  }

  Descriptor descriptor() {
    return descriptor;
  }

  @Override
  public List<Element> locate(int place, int size) {
    return where(isInRange(place, ir.constant(size)), console && size == 4).locate(place, size);
  }

  /** Returns these addresses under a condition that takes the place of the range check. */
  Addressing where(Node condition) {
    return where(condition, false);
  }

  private Addressing where(Node condition, boolean aligns) {
    Node enabled = ir.and(site.exec(), condition);
    return (place, size) ->
        List.of(
            new Element(
                Access.Space.MEMORY,
                aligns ? aligned(address(place)) : address(place),
                0,
                enabled,
                footprint(place),
                0,
                size));
  }

  /** Returns whether the element at a place in the access passes the descriptor's check. */
  Node isInRange(int place, Node size) {
    Node mode = descriptor.boundsMode();
    Node stride = descriptor.stride();
    Node records = descriptor.records();
    Node raw = ir.eq(mode, RAW);
    Node countsBytes = ir.and(raw, ir.not(ir.and(descriptor.isSwizzled(), ir.ne(stride, 0))));
    Node anyRecords = ir.eq(mode, ANY_RECORDS);

    Node checkedIndex = ir.orZero(ir.not(ir.or(countsBytes, anyRecords)), index);
    Node room = ir.select(countsBytes, Dwords.excess(ir, records, scalarOffset), stride);
    Node offsetLimit =
        ir.select(ir.eq(mode, INDEX_AND_OFFSET), stride, Dwords.excess(ir, room, ir.sub(size, 1)));
    Node anyOffset = ir.or(ir.eq(mode, INDEX), anyRecords);
    Node exists = ir.ltU(checkedIndex, records);
    return ir.and(
        console ? ir.and(exists, ir.ne(descriptor.format(), 0)) : exists,
        ir.or(anyOffset, ir.ltU(ir.add(offset, place), offsetLimit)));
  }

  /**
   * An unswizzled buffer is one that interleaves a single record. Without add-tid, only an indexed
   * access swizzles, and only its start. Places are whole dwords.
   */
  private Pair address(int place) {
    Node interleave = ir.orZero(descriptor.isSwizzled(), descriptor.indexStrideBits());
    Node stepBits = ir.orZero(descriptor.addsLane(), interleave);
    Node bits = site.instruction().flag(Field.IDXEN) ? interleave : stepBits;
    Node inGroup = ir.and(index, Dwords.ones(ir, bits));
    Node record = ir.add(ir.mul(ir.sub(index, inGroup), descriptor.stride()), ir.shl(inGroup, 2));
    Node inRecord = ir.or(ir.shl(ir.and(offset, ~3), bits), ir.and(offset, 3));
    Node step = place == 0 ? ir.constant(0) : ir.shl(ir.constant(place), stepBits);
    PairBuilder pairs = ir.pairs();
    Pair base =
        scalarOffset.is(0)
            ? descriptor.base()
            : pairs.add(descriptor.base(), pairs.zeroExtend(scalarOffset));
    return pairs.add(base, pairs.zeroExtend(ir.add(ir.add(record, inRecord), step)));
  }

  private Pair aligned(Pair address) {
    return new Pair(ir.and(address.low(), ~3), address.high());
  }

  private Footprint footprint(int place) {
    Instruction instruction = site.instruction();
    return new Footprint.Buffered(
        descriptor.dwords(),
        instruction.flag(Field.IDXEN),
        new Footprint.Sum(
            List.of(scalarOffset), vectorOffset, instruction.field(Field.OFFSET) + place));
  }
}
