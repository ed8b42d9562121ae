package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A lane's private bytes. Its dwords are a wave apart in memory, so an element that crosses from
 * one to the next goes byte by byte.
 *
 * @param start the access's offset in the lane's scratch
 */
record ScratchAddressing(Site site, Builder ir, Node start, Node enabled) implements Addressing {
  /** Returns the addressing of a SCRATCH instruction. */
  static Addressing of(Site site) {
    Builder ir = site.ir().folding();
    Node start =
        Stream.of(Role.ADDR, Role.BASE)
            .filter(site.instruction()::has)
            .map(site::read)
            .reduce(ir.constant(site.instruction().field(Field.OFFSET)), ir::add);
    return new ScratchAddressing(site, ir, start, site.exec());
  }

  @Override
  public List<Element> locate(int offset, int size) {
    Node crosses = size == 1 ? ir.bool(false) : ir.gtU(ir.and(start, 3), 4 - size);
    List<Element> elements = new ArrayList<>();
    if (!crosses.is(1)) {
      elements.add(element(ir.add(start, offset), ir.not(crosses), 0, size));
    }
    for (int first = 0; first < size && !crosses.is(0); first++) {
      elements.add(element(ir.add(start, offset + first), crosses, first, 1));
    }
    return elements;
  }

  /** No host atomic spans two dwords that lie apart, and none need: no other lane has them. */
  @Override
  public List<Node> update(Builder builder, Atomic atomic, int dwords, List<Node> operands) {
    if (dwords == 1) {
      return dword(0).update(builder, atomic, 1, operands);
    }
    List<Node> old = List.of(read(builder, 0), read(builder, 1));
    dword(0).storeDwords(builder, atomic.apply(builder, old, operands));
    return old;
  }

  /** Reads with an atomic, so that a fault is an atomic's. */
  private Node read(Builder builder, int index) {
    return dword(index).update(builder, Atomic.OR, 1, List.of(ir.constant(0))).get(0);
  }

  /** Returns the addressing from one of the lane's whole dwords on. */
  private Addressing dword(int index) {
    Node first = ir.and(start, ~3);
    return (offset, size) ->
        List.of(element(ir.add(first, 4 * index + offset), ir.bool(true), 0, size));
  }

  private Element element(Node offset, Node condition, int firstByte, int size) {
    int waveBits = Integer.numberOfTrailingZeros(site.environment().program().waveSize());
    Node row = ir.and(offset, ~3);
    Node inRow = ir.or(ir.shl(site.lane(), 2), ir.and(offset, 3));
    Pair inWave = new Pair(ir.or(ir.shl(row, waveBits), inRow), ir.shr(row, 32 - waveBits));
    return new Element(
        Access.Space.MEMORY,
        ir.pairs().add(site.flatScratch(), inWave),
        0,
        ir.and(enabled, condition),
        Footprint.Plain.PRIVATE,
        firstByte,
        size);
  }
}
