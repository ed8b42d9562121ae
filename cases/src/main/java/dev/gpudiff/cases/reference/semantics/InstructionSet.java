package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every opcode that the reference models. */
public final class InstructionSet {
  private static final Map<String, Semantics> DEFINITIONS =
      Stream.of(
              new ScalarArithmetic(),
              new ScalarBits(),
              new ExecMasks(),
              new Control(),
              new HardwareRegisters(),
              new RelativeMoves(),
              new Compares(),
              new VectorArithmetic(),
              new VectorBits(),
              new Differences(),
              new DotProducts(),
              new FloatArithmetic(),
              new FloatConversions(),
              new FloatFunctions(),
              new CrossLane(),
              new ScalarMemory(),
              new VectorMemory(),
              new Images(),
              new DataShare())
          .flatMap(family -> family.definitions().entrySet().stream())
          .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

  private InstructionSet() {}

  /** Returns the mnemonics that have a meaning. */
  public static Set<String> mnemonics() {
    return DEFINITIONS.keySet();
  }

  /** Returns how many floats off an opcode's result may be; 0 unless it is an approximation. */
  public static int ulp(Opcode opcode) {
    return DEFINITIONS.get(opcode.mnemonic()) instanceof Rule rule && rule.approximation != null
        ? rule.approximation.ulp(FloatFormat.valueOf(opcode.type(Role.DST).name()))
        : 0;
  }

  /**
   * Makes an instruction ready to run.
   *
   * @throws UnsupportedInstruction if it, or one of its modifiers, is not modelled
   */
  public static Action bind(Instruction instruction) {
    return Provenance.follow(
        instruction, Reconvergence.follow(instruction, bindAlone(instruction)));
  }

  /** Binds an instruction's meaning, without the bookkeeping that surrounds it. */
  public static Action bindAlone(Instruction instruction) {
    Semantics semantics = DEFINITIONS.get(instruction.mnemonic());
    if (semantics == null) {
      throw new UnsupportedInstruction(instruction.mnemonic());
    }
    for (Field field : List.of(Field.GDS, Field.TFE)) {
      if (instruction.flag(field) && instruction.opcode().format() != Format.MIMG) {
        throw new UnsupportedInstruction(
            instruction.mnemonic() + " with " + field.name().toLowerCase(Locale.ROOT));
      }
    }
    Action action = semantics.bind(instruction);
    Format format = instruction.opcode().format();
    boolean buffered =
        (format == Format.MUBUF || format == Format.MTBUF) && instruction.has(Role.BASE);
    return buffered ? BufferAddressing.ifBuffer(instruction, action) : action;
  }
}
