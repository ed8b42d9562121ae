package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Observer;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Dispatch;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs one build on one device, and tells an observer. A right, steady output is cached. */
final class Dispatcher {
  /** One job of the build, and what makes its buffers into an output of the whole subject. */
  record Share(Binding binding, UnaryOperator<Output> lift) {
    Output gather(List<byte[]> buffers) {
      return lift.apply(binding.gather(buffers));
    }
  }

  private final Oracle oracle;
  private final Device device;
  private final List<Share> shares;
  private final Slot<Cache.Outputs> slot;
  private final SortedSet<String> strays = new TreeSet<>();
  private Observer observer;
  private @Nullable MachineCode machineCode;
  private Optional<String> unavailability = Optional.empty();

  /** Whether the output is from the cache. It is dropped once anything looks wrong. */
  private boolean recalled;

  Dispatcher(Oracle oracle, Build build, Device device, Cache cache) {
    this.oracle = oracle;
    this.device = device;
    observer = new Observer(oracle);
    shares = shares(oracle, build);
    // A cached output would not tell where a guarded module strayed.
    slot =
        shares.size() == 1 && oracle.subject().guest().isPresent()
            ? device
                .fingerprint()
                .map(own -> cache.outputs(own, shares.get(0).binding()::job))
                .orElseGet(Slot::none)
            : Slot.none();
    if (oracle.isContradicted() || oracle.isEndlessByItsData()) {
      observer.stop(State.NOT_RUN, "");
    } else if (!oracle.ends() && device.usesGpu()) {
      observer.stop(State.NOT_RUN, oracle.info().absence() + ", so the case was kept from the GPU");
    }
  }

  static List<Share> shares(Oracle oracle, Build build) {
    if (build instanceof Build.Split split) {
      return split.pieces().stream()
          .map(
              piece ->
                  new Share(
                      piece.build().binding(),
                      output -> Subsets.lift(oracle, piece.content(), output)))
          .toList();
    }
    return build instanceof Build.Ready ready
        ? List.of(new Share(ready.binding(), UnaryOperator.identity()))
        : List.of();
  }

  /**
   * Gives it the runs that every module gets. The cache stands in for them, but not for repeats.
   */
  void start(int repeat) {
    if (repeat == 1 && observer.canGoOn()) {
      slot.get().ifPresent(this::recall);
    }
    if (!recalled) {
      runUpTo(Math.max(repeat, oracle.leastRuns()));
    }
  }

  /** Takes the cache's output, if today's reference and expectations find it right. */
  private void recall(Cache.Outputs kept) {
    Observer check = new Observer(oracle);
    check.take(shares.get(0).gather(kept.buffers()), List.of());
    if (check.isSpotless()) {
      observer = check;
      machineCode = kept.machineCode();
      recalled = true;
    }
  }

  /** Dispatches until it has been run so many times, or cannot be. */
  void runUpTo(int total) {
    if (recalled) {
      recalled = false;
      observer = new Observer(oracle);
    }
    while (observer.runs() < total && observer.canGoOn() && !shares.isEmpty()) {
      runOnce();
    }
  }

  private void runOnce() {
    List<Output> outputs = new ArrayList<>();
    List<String> errors = new ArrayList<>();
    List<byte[]> buffers = List.of();
    for (Share share : shares) {
      Dispatch dispatch = share.binding().dispatch(device);
      strays.addAll(dispatch.strays());
      if (!(dispatch.ending() instanceof Ending.Completed completed)) {
        observer.miss(dispatch.ending());
        if (dispatch.ending() instanceof Ending.Unavailable) {
          unavailability = Optional.of(dispatch.ending().why());
        } else {
          slot.clear();
        }
        return;
      }
      buffers = completed.outputs();
      outputs.add(share.gather(buffers).with(dispatch.status()));
      errors.addAll(completed.validationErrors());
      if (machineCode == null && shares.size() == 1) {
        machineCode = device.machineCode(dispatch.job()).orElse(null);
      }
    }
    observer.take(Subsets.join(oracle, outputs), errors);
    if (!observer.isSpotless()) {
      slot.clear();
    } else if (observer.runs() == oracle.leastRuns()) {
      slot.put(new Cache.Outputs(buffers, machineCode));
    }
  }

  /** Returns what has been seen, for a side whose build is this one or identical to it. */
  Observation observation(Build own) {
    if (shares.isEmpty()) {
      return Observation.of(own.result()).without(own.omitted());
    }
    ModuleInfo module = own.result().module();
    Observation seen = observer.observation(module);
    return seen.withResult(seen.result().withMachineCode(machineCode).cached(module, recalled))
        .without(own.omitted());
  }

  /** Returns where the module went out of range, in words. */
  SortedSet<String> strays() {
    return strays;
  }

  /** Returns why the device would not take the job, through no fault of the job's. */
  Optional<String> unavailability() {
    return unavailability;
  }
}
