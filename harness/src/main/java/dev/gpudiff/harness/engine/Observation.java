package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.Conduct;
import dev.gpudiff.results.Conduct.Flaw;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Evidence;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that has been seen of one build on one device. It keeps one output, however many runs. */
public final class Observation {
  /** A second loss confirms the first; more would only cost time, or a GPU. */
  private static final int MOST_LOSSES = 2;

  private record Note(State state, String detail) {}

  private final Oracle oracle;
  private final Build build;
  private final Device device;
  private final Slot<Cache.Outputs> slot;
  private final BitSet wrongBytes = new BitSet();
  private final BitSet varyingBytes = new BitSet();
  private final Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
  private List<Mismatch> mismatches = List.of();
  private Optional<Output> first = Optional.empty();
  private @Nullable MachineCode machineCode;
  private int runs;
  private int wrongRuns;
  private int losses;

  /** Whether the first output is from the cache. It then stands for one run, and no more. */
  private boolean recalled;

  /** The first crash, hang or validation error. */
  private Optional<Note> failure = Optional.empty();

  /** Why it cannot be run, or run again. */
  private Optional<Note> obstacle = Optional.empty();

  Observation(Oracle oracle, Build build, Device device, Cache cache) {
    this.oracle = oracle;
    this.build = build;
    this.device = device;
    slot =
        build instanceof Build.Ready ready
            ? device
                .fingerprint()
                .map(own -> cache.outputs(own, ready.binding()::job))
                .orElseGet(Slot::none)
            : Slot.none();
    if (build instanceof Build.Missing missing) {
      Note note = new Note(missing.result().state(), missing.result().detail());
      obstacle = Optional.of(note);
      failure = obstacle.filter(each -> each.state() != State.UNSUPPORTED);
    } else if (oracle.truth() == Evidence.Truth.ENDLESS
        && device.info().kind() == DeviceInfo.Kind.REAL) {
      String detail = oracle.info().absence() + ", so the case was kept from the GPU";
      obstacle = Optional.of(new Note(State.NOT_RUN, detail));
      failure = obstacle;
    }
  }

  /** Dispatches a build so many times, with no cache and no other side. */
  public static Observation of(Oracle oracle, Build build, Device device, int runs) {
    Observation observation = new Observation(oracle, build, device, Cache.NONE);
    observation.runUpTo(runs);
    return observation;
  }

  /** Dispatches until it has been run so many times, or cannot be. */
  public void runUpTo(int total) {
    if (total == 1 && runs == 0 && (recalled || recall())) {
      return;
    }
    if (recalled) {
      recalled = false;
      first = Optional.empty();
    }
    while (runs < total
        && losses < MOST_LOSSES
        && obstacle.isEmpty()
        && build instanceof Build.Ready ready) {
      Ending outcome = device.dispatch(ready.binding().job());
      take(outcome, ready.binding());
      if (machineCode == null && outcome instanceof Ending.Completed) {
        machineCode = device.machineCode(ready.binding().job()).orElse(null);
      }
      if (isWrong() || !varyingBytes.isEmpty()) {
        slot.clear();
      } else if (runs == 1 && obstacle.isEmpty() && outcome instanceof Ending.Completed completed) {
        slot.put(new Cache.Outputs(completed.outputs(), machineCode));
      }
    }
  }

  /** Takes the cache's output if today's reference and expectations find it right. */
  private boolean recall() {
    if (obstacle.isEmpty() && build instanceof Build.Ready ready) {
      Optional<Cache.Outputs> outputs = slot.get();
      machineCode = outputs.map(Cache.Outputs::machineCode).orElse(null);
      first =
          outputs
              .map(kept -> oracle.withoutScratch(ready.binding().gather(kept.buffers())))
              .filter(output -> oracle.check(output).bytes().isEmpty());
      recalled = first.isPresent();
    }
    return recalled;
  }

  private void take(Ending outcome, Binding binding) {
    if (outcome instanceof Ending.Refused refused) {
      obstacle = Optional.of(new Note(State.UNSUPPORTED, refused.reason()));
    } else if (outcome instanceof Ending.Unavailable unavailable) {
      obstacle = Optional.of(new Note(State.NOT_RUN, unavailable.reason()));
    } else {
      runs++;
      if (outcome instanceof Ending.Completed completed) {
        take(binding.gather(completed.outputs()), completed.validationErrors());
      } else if (outcome instanceof Ending.Crashed crashed) {
        lose(new Note(State.CRASHED, crashed.detail()));
      } else if (outcome instanceof Ending.Hung hung) {
        lose(new Note(State.HUNG, hung.detail()));
      }
    }
  }

  private void take(Output output, List<String> validationErrors) {
    if (!validationErrors.isEmpty()) {
      fail(Flaw.VALIDATION_ERROR, new Note(State.VALIDATION_ERROR, validationErrors.get(0)));
    }
    if (output.has(Layout.Status.LOOP_CUT) && oracle.truth() == Evidence.Truth.ENDLESS) {
      lose(new Note(State.HUNG, "the driver cut a loop short, and " + oracle.info().absence()));
    } else if (output.has(Layout.Status.LOOP_CUT)) {
      obstacle = Optional.of(new Note(State.CUT_SHORT, "the driver's loop limit cut a loop short"));
    } else if (output.has(Layout.Status.WILD_JUMP)) {
      String absence = oracle.info().absence();
      String place = absence.isEmpty() ? "" : " (the reference: " + absence + ")";
      obstacle =
          Optional.of(
              new Note(State.UNSUPPORTED, "a wave reached code that was not translated" + place));
    } else if (!compare(oracle.withoutScratch(output)) || !validationErrors.isEmpty()) {
      wrongRuns++;
    }
  }

  /** Returns whether the output is right. */
  private boolean compare(Output output) {
    first.ifPresent(earlier -> varyingBytes.or(Oracle.differing(earlier, output)));
    first = first.or(() -> Optional.of(output));
    Oracle.Errors errors = oracle.check(output);
    wrongBytes.or(errors.bytes());
    if (mismatches.isEmpty()) {
      mismatches = errors.sample();
    }
    return errors.bytes().isEmpty();
  }

  private void lose(Note note) {
    losses++;
    wrongRuns++;
    fail(Flaw.CRASH_OR_HANG, note);
  }

  private void fail(Flaw flaw, Note note) {
    flaws.add(flaw);
    failure = failure.or(() -> Optional.of(note));
  }

  /** Returns its first output that means something. */
  public Optional<Output> output() {
    return first;
  }

  /** Returns the bytes that were not the same in all its runs; not to be changed. */
  public BitSet varyingBytes() {
    return varyingBytes;
  }

  /** Returns the bytes that differ from another's, and never between the runs of either. */
  public BitSet steadyDifferences(Observation other) {
    if (first.isEmpty() || other.first.isEmpty()) {
      return new BitSet();
    }
    BitSet bytes = Oracle.differing(first.get(), other.first.get());
    bytes.andNot(varyingBytes);
    bytes.andNot(other.varyingBytes);
    return bytes;
  }

  /** Returns the bytes that were wrong in any run; not to be changed. */
  public BitSet wrongBytes() {
    return wrongBytes;
  }

  Oracle oracle() {
    return oracle;
  }

  /** Returns what was dispatched; a ready build's binding gives the job. */
  public Build build() {
    return build;
  }

  /** Returns all this as results hold it. */
  public SideResult result() {
    return resultFor(build);
  }

  Conduct conduct() {
    if (isWrong()) {
      return first.isPresent() ? new Conduct.Ran(wrongBytes, flaws) : new Conduct.Broken();
    }
    return switch (note().state()) {
      case RIGHT -> new Conduct.Ran(wrongBytes, flaws);
      case UNSUPPORTED -> new Conduct.Unsupported();
      default -> new Conduct.CutShort();
    };
  }

  private boolean isWrong() {
    return failure.isPresent() || !wrongBytes.isEmpty();
  }

  private Note note() {
    if (isWrong()) {
      return failure.orElse(new Note(State.WRONG, ""));
    }
    // A device that was retired between two runs takes nothing from the first.
    return obstacle
        .filter(note -> first.isEmpty() || note.state() != State.NOT_RUN)
        .orElse(new Note(first.isPresent() ? State.RIGHT : State.NOT_RUN, ""));
  }

  /** Returns the result for a side whose build is this one, or identical to it. */
  SideResult resultFor(Build own) {
    if (!(own instanceof Build.Ready ready)) {
      return ((Build.Missing) own).result();
    }
    return new SideResult(
        note().state(),
        oracle.subject().disclose(note().detail()),
        ready.info(),
        runs,
        wrongRuns,
        first
            .map(output -> Sha256.of(output.image(), Dwords.toBytes(output.faults())))
            .orElse(null),
        recalled,
        wrongBytes.cardinality(),
        mismatches,
        machineCode);
  }

  /** Describes, from its first output, some wrong bytes that another side has right. */
  List<Mismatch> mismatchesBeyond(Observation other) {
    List<Mismatch> beyond =
        first.map(output -> oracle.check(output, other.wrongBytes).sample()).orElse(List.of());
    return beyond.isEmpty() ? mismatches : beyond;
  }
}
