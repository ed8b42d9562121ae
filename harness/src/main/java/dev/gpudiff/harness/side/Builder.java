package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.results.ModuleInfo;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.spirv.SpirvTools;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Has sides recompile cases, and lets nothing through that a driver should not see. */
public final class Builder implements AutoCloseable {
  private static final int REMEMBERED_MODULES = 4096;

  private record Task(Side side, Case subject, DeviceProfile device) {
    Binding bind(Recompilation.Compiled compiled) {
      Ports ports = side instanceof ExecSide ? LayoutFit.check(compiled, device) : Ports.USUAL;
      return new Binding(compiled, subject.memory(), ports);
    }
  }

  private final Duration limit;
  private final Cache cache;
  private final ExecutorService threads =
      Executors.newCachedThreadPool(task -> Threads.daemon("recompiler", task));
  private final Set<String> knownValid = ConcurrentHashMap.newKeySet();

  /** Takes the time that a side has for one case. */
  public Builder(Duration limit) {
    this(limit, Cache.NONE);
  }

  /** Takes also a cache, for modules that have passed every check. */
  public Builder(Duration limit, Cache cache) {
    this.limit = limit;
    this.cache = cache;
  }

  /** Recompiles a case. Whatever the side does is a build, not an exception. */
  public Build build(Side side, Case subject, DeviceProfile device) {
    Slot<Cache.ValidModule> slot =
        side.fingerprint().map(own -> cache.module(own, subject, device)).orElseGet(Slot::none);
    Task task = new Task(side, subject, device);
    Optional<Cache.ValidModule> kept = slot.get();
    if (kept.isPresent()) {
      return revive(kept.get(), task);
    }
    Build build = side instanceof ExecSide outside ? ask(outside, task) : recompile(task);
    if (build instanceof Build.Ready ready) {
      slot.put(
          new Cache.ValidModule(
              Dwords.toBytes(ready.binding().spirv()),
              ready.binding().layout(),
              ready.info().rulesFired(),
              ready.info().recompileSeconds()));
    } else if (build instanceof Build.Missing refusal) {
      SideResult result = refusal.result();
      return missing(result.state(), subject.disclose(result.detail()), result.module());
    }
    return build;
  }

  private static Build revive(Cache.ValidModule module, Task task) {
    int[] spirv = Dwords.fromBytes(module.spirv());
    return new Build.Ready(
        new ModuleInfo(
            spirv.length, Sha256.of(module.spirv()), module.rulesFired(), module.seconds(), true),
        task.bind(new Recompilation.Compiled(spirv, module.layout(), List.of())));
  }

  /** A side in its own process keeps its own deadline, and can be killed at it. */
  private Build ask(ExecSide side, Task task) {
    try {
      return check(side.answer(task.subject(), task.device()), task);
    } catch (SideFailure e) {
      return missing(e.state(), String.valueOf(e.getMessage()), null);
    }
  }

  private Build recompile(Task task) {
    Future<Answer> pending =
        threads.submit(
            () -> {
              long start = System.nanoTime();
              Recompilation made = task.side().recompile(task.subject(), task.device());
              double seconds = TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start) / 1e6;
              return new Answer(made, seconds, List.of());
            });
    try {
      return check(pending.get(limit.toMillis(), TimeUnit.MILLISECONDS), task);
    } catch (ExecutionException e) {
      String error = Reply.Failed.of(Objects.requireNonNullElse(e.getCause(), e)).error();
      return missing(State.CRASHED, error, null);
    } catch (TimeoutException e) {
      return missing(State.HUNG, "still recompiling after " + limit.toSeconds() + " s", null);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return missing(State.NOT_RUN, "the run was stopped", null);
    } finally {
      pending.cancel(true);
    }
  }

  private Build check(Answer answer, Task task) {
    if (!(answer.made() instanceof Recompilation.Compiled compiled)) {
      String reason = ((Recompilation.Unsupported) answer.made()).reason();
      return missing(State.UNSUPPORTED, reason, null);
    }
    Map<String, Integer> fired = new TreeMap<>();
    compiled.rewrites().forEach(rewrite -> fired.merge(rewrite.rule(), 1, Integer::sum));
    String hash = Sha256.of(Dwords.toBytes(compiled.spirv()));
    ModuleInfo info = new ModuleInfo(compiled.spirv().length, hash, fired, answer.seconds(), false);
    UnaryOperator<String> detail = what -> what + SideFailure.quote(answer.standardError());
    if (!knownValid.contains(hash)) {
      Optional<String> complaint = SpirvTools.validate(compiled.spirv());
      if (complaint.isPresent()) {
        return missing(State.INVALID_SPIRV, detail.apply(complaint.get()), info);
      }
      if (knownValid.size() >= REMEMBERED_MODULES) {
        knownValid.clear();
      }
      knownValid.add(hash);
    }
    try {
      return new Build.Ready(info, task.bind(compiled));
    } catch (UnsupportedException e) {
      return missing(State.UNSUPPORTED, String.valueOf(e.getMessage()), info);
    } catch (IllegalArgumentException e) {
      return missing(State.CRASHED, detail.apply("its layout is wrong: " + e.getMessage()), info);
    }
  }

  private static Build missing(State state, String detail, @Nullable ModuleInfo module) {
    return new Build.Missing(SideResult.undispatched(state, detail, module));
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
