package dev.gpudiff.recompiler.memory;

import dev.gpudiff.recompiler.ir.Arithmetic;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.HostAtomic;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import java.util.List;
import java.util.stream.Stream;

/**
 * One element's access in host dwords. Bytes that share a dword with another lane's are written
 * with atomics, so that the neighbours survive.
 */
final class HostAccess {
  private final Builder ir;
  private final Storage storage;
  private final int size;
  private final Pair base;
  private final Node allowed;
  private final Node offset;

  /**
   * Checks an element against its window.
   *
   * @param fault the status bit for an enabled access outside the window, or 0
   */
  HostAccess(Builder ir, Storage storage, int size, Window window, Node enabled, int fault) {
    this.ir = ir;
    this.storage = storage;
    this.size = size;
    base = window.base();
    Node inside = ir.ltU(window.offset(), ir.maxS(ir.sub(window.size(), size - 1), 0));
    allowed = ir.and(enabled, inside);
    offset = ir.orZero(allowed, window.offset());
    if (fault != 0) {
      ir.op(Op.RAISE, Type.NONE, ir.select(ir.xor(enabled, allowed), fault, 0));
    }
  }

  /** Loads an element that is known to lie within one dword. */
  Node loadAligned() {
    return loaded(size == 4 ? dword(0) : ir.shr(dword(0), shift()));
  }

  Node loadUnaligned() {
    return loaded(ir.pairs().funnel(new Pair(dword(0), dword(size - 1)), shift()));
  }

  /** Stores an element that is known to lie within one dword. */
  void storeAligned(Node value) {
    if (size == 4) {
      storeDword(allowed, value);
    } else {
      merge(0, allowed, ir.shl(mask(), shift()), ir.shl(value, shift()));
    }
  }

  void storeUnaligned(Node value) {
    Node straddles = ir.and(allowed, ir.gtU(ir.and(offset, 3), 4 - size));
    if (size == 4) {
      storeDword(ir.xor(allowed, straddles), value);
    }
    merge(0, size == 4 ? straddles : allowed, ir.shl(mask(), shift()), ir.shl(value, shift()));
    Node rest = ir.sub(ir.constant(0), shift());
    merge(size - 1, straddles, ir.shr(mask(), rest), ir.shr(value, rest));
  }

  /** Returns the old value: a dword, or a tuple for a wide atomic. */
  Node update(Update update, Type type, List<Node> operands) {
    return atomic(0, allowed, update, type, operands);
  }

  private Node loaded(Node value) {
    return ir.orZero(allowed, ir.and(value, mask()));
  }

  private Node dword(int byteIndex) {
    return ir.node(Op.HOST_LOAD, Type.U32, 0, storage, place(byteIndex));
  }

  private void storeDword(Node enabled, Node value) {
    ir.node(Op.HOST_STORE, Type.NONE, 0, storage, inputs(0, enabled, List.of(value)));
  }

  private void merge(int byteIndex, Node enabled, Node mask, Node value) {
    atomic(byteIndex, enabled, Update.Native.AND, Type.NONE, List.of(ir.not(mask)));
    atomic(byteIndex, enabled, Update.Native.OR, Type.NONE, List.of(ir.and(value, mask)));
  }

  private Node atomic(int byteIndex, Node enabled, Update update, Type type, List<Node> operands) {
    return ir.node(
        Op.HOST_ATOMIC,
        type,
        0,
        new HostAtomic(storage, update),
        inputs(byteIndex, enabled, operands));
  }

  private List<Node> inputs(int byteIndex, Node enabled, List<Node> operands) {
    return Stream.of(place(byteIndex), List.of(enabled), operands).flatMap(List::stream).toList();
  }

  private List<Node> place(int byteIndex) {
    Node at = ir.add(offset, byteIndex);
    if (storage == Storage.DEVICE) {
      return ir.pairs().add(base, ir.pairs().zeroExtend(ir.and(at, ~3))).dwords();
    }
    return List.of(ir.shr(ir.add(base.low(), at), 2), ir.constant(0));
  }

  private Node shift() {
    return ir.shl(offset, 3);
  }

  private Node mask() {
    return ir.constant(Arithmetic.lowMask(8 * size));
  }
}
