package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Routine;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A formula, as a routine. A constant mode is built into the routine; any other is an argument.
 *
 * @param name says all that the formula depends on but its format
 * @param format that of its float sources; for a conversion from an integer, of its result
 */
record Operation(String name, FloatFormat format, Formula formula) {
  /** Calls the routine. */
  Wide call(Node mode, Host host, List<Wide> sources) {
    Builder ir = sources.get(0).ir();
    List<Node> arguments = new ArrayList<>();
    sources.forEach(source -> arguments.addAll(source.dwords()));
    if (!mode.isConstant()) {
      arguments.add(mode);
    }
    String variant = mode.isConstant() ? "_mode" + Integer.toHexString(mode.immediate()) : "";
    Routine.Body body =
        (inner, parameters) -> {
          Iterator<Node> next = parameters.iterator();
          List<Wide> values = new ArrayList<>();
          for (Wide source : sources) {
            values.add(new Wide(inner, source.dwords().stream().map(any -> next.next()).toList()));
          }
          Node register = mode.isConstant() ? mode : next.next();
          return formula.apply(new Sources(inner, format, register, host, values)).dwords();
        };
    return new Wide(
        ir, ir.call(format.mnemonic(name) + variant, body, arguments.toArray(Node[]::new)));
  }

  /** Returns this operation with F32 sources and an F32 result, in place of their bits. */
  Operation onFloats() {
    return new Operation(
        name + "_typed",
        format,
        in -> {
          Builder ir = in.ir();
          List<Wide> bits =
              in.values().stream().map(value -> Wide.of(ir, ir.asBits(value.low()))).toList();
          Wide result = formula.apply(new Sources(ir, format, in.register(), in.host(), bits));
          return Wide.of(ir, ir.asFloat(result.low()));
        });
  }
}
