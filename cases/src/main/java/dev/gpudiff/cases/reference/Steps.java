package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.semantics.Action;
import dev.gpudiff.cases.reference.semantics.InstructionSet;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Program;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A program's instructions, each decoded and bound when a wave first reaches it. */
final class Steps {
  private final Program program;
  private final Decoder decoder;
  private final Function<Instruction, Action> binder;
  private final Map<Opcode, Cost> costs = new HashMap<>();
  private final @Nullable Step[] steps;

  /** An instruction, ready to run. */
  record Step(
      Instruction instruction, Action action, int next, Cost cost, LoadsInFlight.Effect waits) {}

  Steps(Program program) {
    this(program, InstructionSet::bind);
  }

  private Steps(Program program, Function<Instruction, Action> binder) {
    this.binder = binder;
    this.program = program;
    decoder = new Decoder(program.code().arch(), program.waveSize());
    steps = new Step[program.code().words().length];
  }

  /** Returns steps that keep no account of open lanes, or of where values came from. */
  static Steps plain(Program program) {
    return new Steps(program, InstructionSet::bindAlone);
  }

  /** Returns the step at a byte offset. */
  Step at(int offset) {
    int index = offset / Integer.BYTES;
    if (offset < 0 || index >= steps.length) {
      throw new UnsupportedInstruction(
          index == steps.length
              ? "a missing s_endpgm, where the code ends"
              : "a path that leaves the code");
    }
    Step step = steps[index];
    if (step == null) {
      Instruction instruction = decoder.decode(program.code().words(), offset);
      step =
          new Step(
              instruction,
              binder.apply(instruction),
              instruction.next(),
              costs.computeIfAbsent(instruction.opcode(), Cost::of),
              LoadsInFlight.Effect.of(instruction));
      steps[index] = step;
    }
    return step;
  }

  /** Returns an instruction that has run. */
  Instruction instruction(int offset) {
    return at(offset).instruction();
  }
}
