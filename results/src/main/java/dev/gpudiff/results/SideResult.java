package dev.gpudiff.results;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one side did with a case on a device.
 *
 * @param detail the cause of any state but right and wrong bytes; may be empty
 * @param runs how often its module was dispatched; identical modules share their runs
 * @param outputSha256 of guest memory and the fault bits after its first completed run
 * @param outputCached whether that output came from the cache, with no dispatch
 * @param mismatches a sample from its first wrong run
 * @param machineCode what the driver made of the module, on a device that tells
 * @param output only of head; absent when it is {@link StoredOutput#PLAIN}
 */
public record SideResult(
    State state,
    String detail,
    @JsonSetter(nulls = Nulls.SET) @Nullable ModuleInfo module,
    int runs,
    int wrongRuns,
    @JsonSetter(nulls = Nulls.SET) @Nullable String outputSha256,
    boolean outputCached,
    int wrongBytes,
    List<Mismatch> mismatches,
    @JsonSetter(nulls = Nulls.SET) @Nullable MachineCode machineCode,
    @JsonSetter(nulls = Nulls.SET) @Nullable StoredOutput output) {
  /** Stands for the hash of the output when runs gave different wrong ones. */
  public static final String VARIES = "varies";

  /** Shares the hash, which is nearly always that of the other side and on the other devices. */
  public SideResult {
    outputSha256 = outputSha256 == null ? null : outputSha256.intern();
    mismatches = List.copyOf(mismatches);
    output = StoredOutput.PLAIN.equals(output) ? null : output;
  }

  /** A side of which neither machine code nor more than a hash of the output is known. */
  public SideResult(
      State state,
      String detail,
      @Nullable ModuleInfo module,
      int runs,
      int wrongRuns,
      @Nullable String outputSha256,
      boolean outputCached,
      int wrongBytes,
      List<Mismatch> mismatches) {
    this(
        state,
        detail,
        module,
        runs,
        wrongRuns,
        outputSha256,
        outputCached,
        wrongBytes,
        mismatches,
        null,
        null);
  }

  /** The worst that was seen of a side. */
  public enum State {
    RIGHT,
    WRONG,
    VALIDATION_ERROR,
    CRASHED,
    HUNG,
    INVALID_SPIRV,
    UNSUPPORTED,
    CUT_SHORT,
    NOT_RUN;

    @Override
    public String toString() {
      return Labels.of(this);
    }
  }

  /** A side whose module, if it has one, was never dispatched. */
  public static SideResult undispatched(State state, String detail, @Nullable ModuleInfo module) {
    return new SideResult(state, detail, module, 0, 0, null, false, 0, List.of());
  }

  /** Returns the same result with the driver's figures. */
  public SideResult withMachineCode(@Nullable MachineCode figures) {
    return new SideResult(
        state,
        detail,
        module,
        runs,
        wrongRuns,
        outputSha256,
        outputCached,
        wrongBytes,
        mismatches,
        figures,
        output);
  }

  /** Returns the same result with what a later run needs of its output. */
  public SideResult withOutput(StoredOutput stored) {
    return new SideResult(
        state,
        detail,
        module,
        runs,
        wrongRuns,
        outputSha256,
        outputCached,
        wrongBytes,
        mismatches,
        machineCode,
        stored);
  }

  /** Returns the same result as the cache gives it, with its module if that is from there too. */
  public SideResult cached(@Nullable ModuleInfo made, boolean isCached) {
    return new SideResult(
        state,
        detail,
        made,
        isCached ? 0 : runs,
        wrongRuns,
        outputSha256,
        isCached,
        wrongBytes,
        mismatches,
        machineCode,
        output);
  }

  /** Returns the same result with the wrong bytes that another reference finds in its output. */
  public SideResult rechecked(int wrong, List<Mismatch> sample) {
    State byBytes = wrong == 0 ? State.RIGHT : State.WRONG;
    if (state != State.RIGHT && state != State.WRONG || state == byBytes && wrong == wrongBytes) {
      return this;
    }
    return new SideResult(
        byBytes,
        detail,
        module,
        runs,
        wrong == 0 ? 0 : runs,
        outputSha256,
        outputCached,
        wrong,
        sample,
        machineCode,
        output);
  }

  /** Returns the same result, for a side whose runs were wrong in different ways. */
  public SideResult varying() {
    return new SideResult(
        state,
        detail,
        module,
        runs,
        wrongRuns,
        VARIES,
        outputCached,
        wrongBytes,
        mismatches,
        machineCode,
        null);
  }

  /**
   * Returns the short hash of its output and the parts that it lacks, or of its module if that was
   * never dispatched; {@link #VARIES} if its runs were not all alike; and nothing if it has
   * neither.
   */
  public String outputDigest() {
    if (wrongRuns > 0 && wrongRuns < runs || output != null && !output.varying().isEmpty()) {
      return VARIES;
    }
    if (output != null && !output.omitted().isEmpty()) {
      String omissions =
          output.omitted().stream()
              .map(each -> each.part() + " " + each.state())
              .sorted()
              .toList()
              .toString();
      return Digest.shortened(Digest.of(outputSha256 + omissions));
    }
    if (outputSha256 != null) {
      return Digest.shortened(outputSha256);
    }
    return state == State.NOT_RUN && module != null ? Digest.shortened(module.sha256()) : "";
  }

  /** Returns what tells its failure from others. */
  public FailureSignature signature() {
    return FailureSignature.of(this);
  }
}
