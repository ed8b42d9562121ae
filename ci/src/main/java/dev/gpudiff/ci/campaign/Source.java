package dev.gpudiff.ci.campaign;

import dev.gpudiff.harness.device.Device;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.ModuleInfo;
import java.nio.file.Path;
import java.util.List;

/** One kind of module. Each attempt is a function of its seed and the device's profile alone. */
interface Source {
  /** What came of a module. */
  enum Outcome {
    RIGHT,
    /** It ran to its end, and nothing says what it should have written. */
    UNCHECKED,
    /** It is wrong, as a quirk in the registry, or a fault of spirv-opt, accounts for. */
    KNOWN,
    /** Any other wrong bytes, a crash or a hang. */
    DIFFERENCE,
    NOT_DISPATCHED
  }

  /**
   * A module that was tried.
   *
   * @param account of a difference, in a line
   */
  record Tried(String sha256, int words, Outcome outcome, String account) {
    static Tried of(CaseResult result, Outcome outcome, String account) {
      ModuleInfo module = result.head().module();
      return module == null || result.head().runs() == 0 && outcome != Outcome.DIFFERENCE
          ? new Tried("", 0, Outcome.NOT_DISPATCHED, "")
          : new Tried(module.sha256(), module.words(), outcome, account);
    }
  }

  /** Returns its name in the ledger. */
  String name();

  /**
   * Makes a module, or several, and dispatches them.
   *
   * @param evidence the start of the name of any file that shows a difference
   */
  List<Tried> attempt(Device device, long seed, Path evidence);
}
