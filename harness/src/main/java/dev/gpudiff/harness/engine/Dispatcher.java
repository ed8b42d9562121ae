package dev.gpudiff.harness.engine;

import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Observer;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Dispatch;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.MachineCode;
import dev.gpudiff.results.SideResult.State;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Runs one build on one device, and tells an observer. A right, steady output is cached. */
final class Dispatcher {
  private final Oracle oracle;
  private final Build build;
  private final Device device;
  private final Slot<Cache.Outputs> slot;
  private final SortedSet<String> strays = new TreeSet<>();
  private Observer observer;
  private @Nullable MachineCode machineCode;
  private Optional<String> unavailability = Optional.empty();

  /** Whether the output is from the cache. It is dropped once anything looks wrong. */
  private boolean recalled;

  Dispatcher(Oracle oracle, Build build, Device device, Cache cache) {
    this.oracle = oracle;
    this.build = build;
    this.device = device;
    observer = new Observer(oracle);
    // A cached output would not tell where a guarded module strayed.
    slot =
        build instanceof Build.Ready ready && oracle.subject().guest().isPresent()
            ? device
                .fingerprint()
                .map(own -> cache.outputs(own, ready.binding()::job))
                .orElseGet(Slot::none)
            : Slot.none();
    if (oracle.isContradicted() || oracle.isEndlessByItsData()) {
      observer.stop(State.NOT_RUN, "");
    } else if (!oracle.ends() && device.info().kind() == DeviceInfo.Kind.REAL) {
      observer.stop(State.NOT_RUN, oracle.info().absence() + ", so the case was kept from the GPU");
    }
  }

  /**
   * Gives it the runs that every module gets. The cache stands in for them, but not for repeats.
   */
  void start(int repeat) {
    if (repeat == 1) {
      recall();
    }
    if (!recalled) {
      runUpTo(Math.max(repeat, oracle.leastRuns()));
    }
  }

  /** Takes the cache's output, if today's reference and expectations find it right. */
  private void recall() {
    if (observer.canGoOn() && build instanceof Build.Ready ready) {
      slot.get()
          .ifPresent(
              kept -> {
                Observer check = new Observer(oracle);
                check.take(
                    new Ending.Completed(kept.buffers(), List.of()), ready.binding()::gather);
                if (check.isSpotless()) {
                  observer = check;
                  machineCode = kept.machineCode();
                  recalled = true;
                }
              });
    }
  }

  /** Dispatches until it has been run so many times, or cannot be. */
  void runUpTo(int total) {
    if (recalled) {
      recalled = false;
      observer = new Observer(oracle);
    }
    while (observer.runs() < total && observer.canGoOn() && build instanceof Build.Ready ready) {
      runOnce(ready.binding());
    }
  }

  private void runOnce(Binding binding) {
    Dispatch dispatch = binding.dispatch(device);
    observer.take(dispatch.ending(), buffers -> binding.gather(buffers).with(dispatch.status()));
    strays.addAll(dispatch.strays());
    if (dispatch.ending() instanceof Ending.Unavailable unavailable) {
      unavailability = Optional.of(unavailable.reason());
      return;
    }
    if (machineCode == null && dispatch.ending() instanceof Ending.Completed) {
      machineCode = device.machineCode(dispatch.job()).orElse(null);
    }
    if (!observer.isSpotless()) {
      slot.clear();
    } else if (observer.runs() == oracle.leastRuns()
        && dispatch.ending() instanceof Ending.Completed completed) {
      slot.put(new Cache.Outputs(completed.outputs(), machineCode));
    }
  }

  /** Returns what has been seen, for a side whose build is this one or identical to it. */
  Observation observation(Build own) {
    if (!(own instanceof Build.Ready ready)) {
      return Observation.of(own.result());
    }
    Observation seen = observer.observation(ready.info());
    return seen.withResult(
        seen.result().withMachineCode(machineCode).cached(ready.info(), recalled));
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
