package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.floats.Rounding;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.cases.reference.state.Causes;
import java.util.Set;

/** A dispatch under one reading of each dispute, with what its approximations leave open. */
record Reading(Pass pass, Variation variation) {
  /** Runs a dispatch, taking the rival reading of some disputes. */
  static Reading of(Launch launch, Steps steps, Budget budget, Set<Dispute> rivals) {
    Pass pass = Pass.settle(launch, steps, budget, place -> Rounding.NEAREST_EVEN, rivals);
    return new Reading(pass, Variation.of(pass));
  }

  /** Returns why a byte is open under this reading, or 0. */
  int causes(long address) {
    int causes = pass.memory.causes(address);
    if (causes != 0) {
      return causes;
    }
    return pass.memory.isScratch(address) ? Causes.UNINITIALISED : variation.causes(address);
  }

  /** Returns false only if the page around an address has no open byte outside scratch. */
  boolean mayBeOpen(long address) {
    return pass.hindsight.hasBlur()
        || pass.memory.hasOpenBytes(address)
        || variation.mayVary(address);
  }

  boolean faultsAreDetermined() {
    return pass.faultsAreDetermined() && !variation.faultsVary();
  }
}
