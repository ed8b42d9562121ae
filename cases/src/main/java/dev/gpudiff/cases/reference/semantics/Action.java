package dev.gpudiff.cases.reference.semantics;

/** An instruction, ready to run. It may hold working state, so it serves one thread. */
@FunctionalInterface
public interface Action {
  /** Runs on the core's wave, whose program counter is already past the instruction. */
  void run(Core core);
}
