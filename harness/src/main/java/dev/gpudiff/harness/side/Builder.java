package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Slot;
import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.judge.GuestCode;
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
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;

/** Has sides recompile cases, and lets nothing through that a driver should not see. */
public final class Builder implements AutoCloseable {
  private static final int REMEMBERED_MODULES = 4096;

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
  public Build build(RecompilerSide side, Case guest, DeviceProfile device) {
    Slot<Cache.ValidModule> slot =
        side.fingerprint().map(own -> cache.module(own, guest, device)).orElseGet(Slot::none);
    Optional<Basis> whole = side.fingerprint().map(own -> new Basis(own, Map.of()));
    Function<Recompilation.Compiled, Binding> bind =
        module -> new Binding(module, guest.memory(), side.ports(module, device), Dispatch.DIRECT);
    Optional<Cache.ValidModule> kept = slot.get();
    if (kept.isPresent()) {
      Cache.ValidModule module = kept.get();
      int[] spirv = Dwords.fromBytes(module.spirv());
      return new Build.Ready(
          describe(spirv, module.rulesFired(), module.seconds()).withCached(true),
          bind.apply(new Recompilation.Compiled(spirv, module.layout(), List.of())),
          whole);
    }
    Optional<Basis> basis = whole;
    OptionalInt offset = OptionalInt.empty();
    Build build;
    try {
      Answer answer =
          Activity.of(
              "recompiling with " + side.info().name(), () -> side.answer(guest, device, this));
      basis = answer.basis().or(() -> whole);
      if (answer.made() instanceof Recompilation.Unsupported refusal) {
        offset = refusal.offset();
        build = new Build.Missing(State.UNSUPPORTED, named(refusal, guest), null);
      } else {
        build = check((Recompilation.Compiled) answer.made(), answer, bind);
      }
    } catch (SideFailure e) {
      build = new Build.Missing(e.state(), String.valueOf(e.getMessage()), null);
    }
    if (build instanceof Build.Ready ready) {
      slot.put(
          new Cache.ValidModule(
              Dwords.toBytes(ready.binding().spirv()),
              ready.binding().layout(),
              ready.info().rulesFired(),
              ready.info().recompileSeconds()));
      return new Build.Ready(ready.info(), ready.binding(), basis);
    }
    SideResult refusal = build.result();
    return new Build.Missing(
        SideResult.undispatched(
            refusal.state(), guest.disclose(refusal.detail()), refusal.module()),
        basis,
        offset);
  }

  /** An offset means nothing once parts are left out, so the reason gets the mnemonic. */
  private static String named(Recompilation.Unsupported refusal, Case guest) {
    return GuestCode.mnemonicAt(guest.program(), refusal.offset().orElse(-1))
        .filter(mnemonic -> !refusal.reason().startsWith(mnemonic))
        .map(mnemonic -> mnemonic + ": " + refusal.reason())
        .orElse(refusal.reason());
  }

  /** Runs a recompiler of this process within the deadline, or throws {@link SideFailure}. */
  Answer inProcess(Supplier<Recompilation> recompiler) {
    Future<Answer> pending =
        threads.submit(
            () -> {
              long start = System.nanoTime();
              Recompilation made = recompiler.get();
              double seconds = TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start) / 1e6;
              return new Answer(made, seconds, List.of(), Optional.empty());
            });
    try {
      return pending.get(limit.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      String error = Reply.Failed.of(Objects.requireNonNullElse(e.getCause(), e)).error();
      throw new SideFailure(State.CRASHED, error, List.of());
    } catch (TimeoutException e) {
      throw new SideFailure(
          State.HUNG, "still recompiling after " + limit.toSeconds() + " s", List.of());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new SideFailure(State.NOT_RUN, "the run was stopped", List.of());
    } finally {
      pending.cancel(true);
    }
  }

  private Build check(
      Recompilation.Compiled compiled,
      Answer answer,
      Function<Recompilation.Compiled, Binding> bind) {
    Map<String, Integer> fired = new TreeMap<>();
    compiled.rewrites().forEach(rewrite -> fired.merge(rewrite.rule(), 1, Integer::sum));
    ModuleInfo info = describe(compiled.spirv(), fired, answer.seconds());
    String printed = SideFailure.quote(answer.standardError());
    if (!knownValid.contains(info.sha256())) {
      Optional<String> complaint =
          Activity.of("validating a module", () -> SpirvTools.validate(compiled.spirv()));
      if (complaint.isPresent()) {
        return new Build.Missing(State.INVALID_SPIRV, complaint.get() + printed, info);
      }
      if (knownValid.size() >= REMEMBERED_MODULES) {
        knownValid.clear();
      }
      knownValid.add(info.sha256());
    }
    try {
      return new Build.Ready(info, bind.apply(compiled), Optional.empty());
    } catch (UnsupportedException e) {
      return new Build.Missing(State.UNSUPPORTED, String.valueOf(e.getMessage()), info);
    } catch (IllegalArgumentException e) {
      return new Build.Missing(
          State.CRASHED, "its layout is wrong: " + e.getMessage() + printed, info);
    }
  }

  /** Returns what results say of a module. */
  public static ModuleInfo describe(int[] spirv, Map<String, Integer> rulesFired, double seconds) {
    return new ModuleInfo(
        spirv.length, Sha256.of(Dwords.toBytes(spirv)), rulesFired, seconds, false);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
