package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import java.util.function.BiConsumer;

/**
 * A program, how many workgroups run it, and the memory that they start on.
 *
 * @param watcher sees each instruction that a wave is about to run, in every pass over the
 *     dispatch; it must not change the wave, and may end the run by throwing
 */
public record Launch(
    Program program, Dim3 groups, InitialMemory memory, BiConsumer<Instruction, Wave> watcher) {
  private static final BiConsumer<Instruction, Wave> NOBODY = (instruction, wave) -> {};

  /** A launch that nobody watches. */
  public Launch(Program program, Dim3 groups, InitialMemory memory) {
    this(program, groups, memory, NOBODY);
  }

  /** Returns whether a pass leaves no trace outside itself, so that several may run at once. */
  boolean isRepeatable() {
    return watcher.equals(NOBODY) && memory instanceof CaseMemory;
  }

  Dim3 groupId(int number) {
    return place(number, groups);
  }

  /** Returns the n-th place in a box, x fastest. */
  static Dim3 place(int number, Dim3 box) {
    return new Dim3(number % box.x(), number / box.x() % box.y(), number / box.x() / box.y());
  }
}
