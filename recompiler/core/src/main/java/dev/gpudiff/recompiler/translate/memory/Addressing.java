package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import dev.gpudiff.recompiler.translate.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where one instruction's bytes lie. */
@FunctionalInterface
interface Addressing {
  /**
   * Returns the places of the element that starts {@code offset} bytes into the access. In any
   * lane, each byte is enabled in one of them at most.
   */
  List<Element> locate(int offset, int size);

  /**
   * Returns the addressing of bytes that follow each other, from {@code place}'s displacement on.
   */
  static Addressing linear(Access.Space space, Pair address, Node enabled, Footprint.Sum place) {
    return (offset, size) -> {
      Footprint.Sum moved = displaced(place, offset);
      return List.of(new Element(space, address, moved.displacement(), enabled, moved, 0, size));
    };
  }

  /** Returns the addressing of LDS in the active lanes. */
  static Addressing lds(Site site, List<Node> bases, Node offset, int displacement) {
    Builder ir = site.ir().folding();
    Pair address = ir.pairs().zeroExtend(bases.stream().reduce(offset, ir::add));
    return linear(
        Access.Space.LDS, address, site.exec(), new Footprint.Sum(bases, offset, displacement));
  }

  static Footprint.Sum displaced(Footprint.Sum place, int bytes) {
    return new Footprint.Sum(place.bases(), place.offset(), place.displacement() + bytes);
  }

  /** Returns an element, zero-extended. */
  default Node load(Builder ir, int offset, int size) {
    Builder folding = ir.folding();
    Node value = ir.constant(0);
    for (Element element : locate(offset, size)) {
      Node part = element.access(ir, Op.LOAD, Type.U32, Optional.empty(), List.of());
      value = folding.or(value, folding.shl(part, 8 * element.firstByte()));
    }
    return value;
  }

  default List<Node> loadDwords(Builder ir, int count) {
    return IntStream.range(0, count).mapToObj(dword -> load(ir, 4 * dword, 4)).toList();
  }

  /** Stores the low bytes of a value. */
  default void store(Builder ir, int offset, int size, Node value) {
    for (Element element : locate(offset, size)) {
      Node part = ir.folding().shr(value, 8 * element.firstByte());
      element.access(ir, Op.STORE, Type.NONE, Optional.empty(), List.of(part));
    }
  }

  default void storeDwords(Builder ir, List<Node> dwords) {
    for (int dword = 0; dword < dwords.size(); dword++) {
      store(ir, 4 * dword, 4, dwords.get(dword));
    }
  }

  /** Updates a value of one or two dwords, and returns the old one. */
  default List<Node> update(Builder ir, Atomic atomic, int dwords, List<Node> operands) {
    Optional<Update> update = Optional.of(atomic.update(ir.graph(), dwords, operands.size()));
    List<Node> old = new ArrayList<>(Collections.nCopies(dwords, ir.constant(0)));
    for (Element element : locate(0, 4 * dwords)) {
      Node node =
          element.access(ir, Op.ATOMIC, dwords == 1 ? Type.U32 : Type.TUPLE, update, operands);
      List<Node> parts = ir.parts(node, dwords);
      for (int dword = 0; dword < dwords; dword++) {
        old.set(dword, ir.folding().or(old.get(dword), parts.get(dword)));
      }
    }
    return old;
  }
}
