package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.VectorSite;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** A float instruction being translated. */
record FloatSite(VectorSite vector) {
  private static final List<Role> SOURCES = List.of(Role.SRC0, Role.SRC1, Role.SRC2);

  Builder ir() {
    return vector.ir();
  }

  Opcode opcode() {
    return vector.instruction().opcode();
  }

  /** Returns all sources, a tied accumulator included. */
  List<Wide> sources() {
    return each(
        index ->
            vector.type(index) == OperandType.F64
                ? new Wide(ir(), vector.pair(index).dwords())
                : Wide.of(ir(), vector.source(index)));
  }

  /** Returns what the sources give to one half of a packed operation. An f32 comes whole. */
  List<Wide> halves(boolean high) {
    return each(index -> Wide.of(ir(), half(index, high)));
  }

  Host host(FloatFormat format) {
    DeviceProfile device = vector.site().environment().device();
    if (format != FloatFormat.F32
        || !device.has(Feature.NEAREST_EVEN_ADD_MULTIPLY)
        || !vector.site().mode().isConstant()
        || !mode(format).rounds(Rounding.NEAREST_EVEN).is(1)) {
      return Host.NOTHING;
    }
    return device.has(Feature.FUSED_FMA) ? Host.FUSES : Host.ROUNDS;
  }

  Wide call(Operation operation) {
    return call(operation, sources());
  }

  Wide call(Operation operation, List<Wide> sources) {
    return onHost(operation, sources).orElseGet(() -> exactly(operation, sources));
  }

  /** As {@link #call}, but on a host that rounds, the values cross the call as floats. */
  Wide callOnFloats(Operation operation) {
    List<Wide> sources = sources();
    return onHost(operation, sources).orElseGet(() -> exactlyOnFloats(operation, sources));
  }

  /** Returns the result of the host's own instructions, if {@code native-floats} applies. */
  private Optional<Wide> onHost(Operation operation, List<Wide> sources) {
    return NativeFloats.formOf(operation, vector.site().environment().device())
        .filter(form -> vector.site().apply(NativeFloats.CHANGE))
        .map(form -> form.apply(new NativeFloats(ir(), operation.format(), sources)));
  }

  private Wide exactly(Operation operation, List<Wide> sources) {
    return operation.call(vector.site().mode(), host(operation.format()), sources);
  }

  /** Writes the result; a float one after {@code omod} and {@code clamp}. */
  void result(Wide value) {
    result(value, Modifiers.Unit.ARITHMETIC);
  }

  /** As {@link #result(Wide)}, for the unit that made the value. */
  void result(Wide value, Modifiers.Unit unit) {
    Wide modified =
        switch (opcode().type(Role.DST)) {
          case F16 -> modified(FloatFormat.F16, value, unit);
          case F32 -> modified(FloatFormat.F32, value, unit);
          case F64 -> modified(FloatFormat.F64, value, unit);
          default -> value;
        };
    if (modified.size() == 2) {
      vector.result(Pair.at(modified.dwords(), 0));
    } else {
      vector.result(modified.low());
    }
  }

  /** Writes two halves; floats after {@code clamp}. */
  void packedResult(Wide low, Wide high) {
    if (opcode().type(Role.DST).isFloat()) {
      vector.packedResult(
          clamped(FloatFormat.F16, low).low(), clamped(FloatFormat.F16, high).low());
    } else {
      vector.packedResult(low.low(), high.low());
    }
  }

  /** Applies a source's {@code abs}, which is in the given field, and then its {@code neg}. */
  Wide signModified(FloatFormat format, Node bits, Field abs, int index) {
    Real value = new Real(format, Wide.of(ir(), bits));
    Real magnitude = vector.bit(abs, index) ? value.abs() : value;
    return (vector.bit(Field.NEG, index) ? magnitude.negated() : magnitude).bits();
  }

  Wide clamped(FloatFormat format, Wide value) {
    Formula clamp = in -> Modifiers.clamp(in.mode(), in.raw(0)).bits();
    return vector.clamps() ? call(new Operation("clamp", format, clamp), List.of(value)) : value;
  }

  private Wide exactlyOnFloats(Operation operation, List<Wide> sources) {
    if (host(operation.format()) == Host.NOTHING) {
      return exactly(operation, sources);
    }
    List<Wide> floats =
        sources.stream().map(bits -> Wide.of(ir(), ir().asFloat(bits.low()))).toList();
    return Wide.of(ir(), ir().asBits(exactly(operation.onFloats(), floats).low()));
  }

  private Wide modified(FloatFormat format, Wide value, Modifiers.Unit unit) {
    int omod = vector.instruction().field(Field.OMOD);
    Formula scale = in -> Modifiers.omod(unit.obeying(in.mode()), in.raw(0), omod).bits();
    String name = "omod" + omod + "_" + unit.name().toLowerCase(Locale.ROOT);
    return clamped(
        format, omod == 0 ? value : call(new Operation(name, format, scale), List.of(value)));
  }

  private Mode mode(FloatFormat format) {
    return Mode.of(ir().folding(), vector.site().mode(), format);
  }

  private Node half(int index, boolean high) {
    if (vector.type(index) == OperandType.F32) {
      return vector.source(index);
    }
    if (opcode().format() == Format.VOP3P) {
      return vector.packed(index, high);
    }
    return signModified(
            FloatFormat.F16,
            ir().extractU(vector.dword(index), high ? 16 : 0, 16),
            Field.ABS,
            index)
        .low();
  }

  private List<Wide> each(IntFunction<Wide> source) {
    return IntStream.range(0, SOURCES.size())
        .filter(index -> opcode().has(SOURCES.get(index)))
        .mapToObj(source)
        .toList();
  }
}
