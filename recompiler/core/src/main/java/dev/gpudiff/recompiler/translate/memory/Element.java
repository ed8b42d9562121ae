package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.ir.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where some bytes of an element may lie.
 *
 * @param enabled the lanes in which they do lie there
 * @param firstByte which byte of the element comes first
 */
record Element(
    Access.Space space,
    Pair address,
    int displacement,
    Node enabled,
    Footprint footprint,
    int firstByte,
    int size) {
  /** Appends an access to these bytes. */
  Node access(Builder ir, Op op, Type type, Optional<Update> update, List<Node> operands) {
    List<Node> inputs = new ArrayList<>(List.of(address.low(), address.high(), enabled));
    inputs.addAll(operands);
    return ir.node(op, type, 0, new Access(space, size, displacement, footprint, update), inputs);
  }
}
