package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.reference.semantics.InstructionSet;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Opcode;
import java.util.function.Function;

/** Runs guest programs on the CPU. Runs are deterministic, and any number may go on at once. */
public final class Reference {
  private Reference() {}

  /** Runs a case, giving up when no workgroup has ended for a few seconds' worth of work. */
  public static ReferenceResult run(Case guestCase) {
    return run(guestCase, Budget.standard());
  }

  /** Runs a case for at most so many instructions, summed over all its waves. */
  public static ReferenceResult run(Case guestCase, long maxSteps) {
    return run(guestCase, Budget.ofSteps(maxSteps));
  }

  /**
   * Runs a program on any memory.
   *
   * @param finished makes the result if the program ends
   * @param failed makes the result from {@link ReferenceResult.Unsupported} or {@link
   *     ReferenceResult.Endless}
   */
  public static <T> T run(
      Launch launch, Function<Outcome, T> finished, Function<ReferenceResult, T> failed) {
    return run(launch, Budget.standard(), finished, failed);
  }

  /** Returns whether the reference models an opcode. */
  public static boolean supports(Opcode opcode) {
    return InstructionSet.mnemonics().contains(opcode.mnemonic());
  }

  private static ReferenceResult run(Case guestCase, Budget budget) {
    if (guestCase.program().code().words().length == 0) {
      return new ReferenceResult.Unsupported("the case has no guest program");
    }
    GuestMemory memory = guestCase.memory();
    Launch launch = new Launch(guestCase.program(), guestCase.groups(), new CaseMemory(memory));
    return run(launch, budget, outcome -> new CaseOutcome(memory, outcome), failure -> failure);
  }

  private static <T> T run(
      Launch launch,
      Budget budget,
      Function<Outcome, T> finished,
      Function<ReferenceResult, T> failed) {
    try {
      return finished.apply(new Outcome(launch, budget));
    } catch (UnsupportedInstruction | DecodeException e) {
      return failed.apply(new ReferenceResult.Unsupported(String.valueOf(e.getMessage())));
    } catch (Budget.Exhausted e) {
      return failed.apply(new ReferenceResult.Endless(e.steps()));
    }
  }
}
