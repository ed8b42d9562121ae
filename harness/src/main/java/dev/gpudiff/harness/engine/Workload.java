package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.host.Activity;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.RunResults;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The subjects of one shard, every one of which is known to load. */
public final class Workload {
  /** Beyond this, cases are loaded again when their turn comes, so memory stays flat. */
  private static final long KEPT_BYTES = 24L << 20;

  /** About what a loaded case holds beside its memory and its code. */
  private static final int CASE_BYTES = 2048;

  /** About how many copies of its memory a subject has alive at once. */
  private static final int MEMORY_COPIES = 12;

  /** A byte of code takes about as long to compile as so many of memory take the reference. */
  private static final int WORK_OF_CODE = 64;

  /**
   * A subject that has been loaded once.
   *
   * @param work a guess at how long it takes, beside others
   */
  record Item(
      Subject.Source source, String hash, Optional<Subject> kept, int memoryBytes, long work) {
    String name() {
      return source.name();
    }

    Subject load() {
      return kept.orElseGet(source.reader());
    }
  }

  private final RunResults.Selection selection;
  private final List<Item> items;
  private final int jobs;

  private Workload(RunResults.Selection selection, List<Item> items, int jobs) {
    this.selection = selection;
    this.items = items;
    this.jobs = jobs;
  }

  /**
   * Loads a shard, so that a malformed case stops the run before it starts.
   *
   * @throws InputException for the first malformed case
   */
  public static Workload load(List<Subject.Source> sources, Shard shard) {
    return load(sources, shard, 2 * Threads.cores());
  }

  /** Does the same, for a run that works on at most so many subjects at once. */
  public static Workload load(List<Subject.Source> sources, Shard shard, int jobs) {
    List<Subject.Source> sorted =
        sources.stream().sorted(Comparator.comparing(Subject.Source::name)).toList();
    String names = sorted.stream().map(Subject.Source::name).collect(Collectors.joining("\n"));
    AtomicLong bytes = new AtomicLong();
    return new Workload(
        new RunResults.Selection(
            sorted.size(),
            Sha256.of(names.getBytes(StandardCharsets.UTF_8)),
            shard.index(),
            shard.count()),
        Threads.map(
            shard.of(sorted), Math.min(jobs, Threads.cores()), source -> item(source, bytes)),
        jobs);
  }

  /** Loads some cases whole. */
  public static Workload of(List<? extends CaseSource> cases) {
    return load(Subject.Source.of(cases), Shard.WHOLE);
  }

  /** A pair is never kept, as its modules may be of any size. */
  private static Item item(Subject.Source source, AtomicLong bytesSoFar) {
    Subject loaded = Activity.of("loading " + source.name(), source.reader()::get);
    int memoryBytes = loaded.memory().bytes().length;
    Optional<Long> codeBytes =
        loaded.guest().map(guest -> (long) guest.program().code().words().length * Integer.BYTES);
    Optional<Subject> kept =
        codeBytes
            .filter(code -> bytesSoFar.getAndAdd(memoryBytes + code + CASE_BYTES) < KEPT_BYTES)
            .map(code -> loaded);
    long work = memoryBytes + WORK_OF_CODE * codeBytes.orElse(0L);
    return new Item(source, loaded.hash().intern(), kept, memoryBytes, work);
  }

  /**
   * Runs a task for each subject, and returns the results in order. By default there are more at a
   * time than cores, so the cores stay busy while some wait for a device, but no more than fit the
   * heap. The largest go first, so that none is left to run alone at the end.
   */
  List<CaseResult> forEach(
      Function<Item, List<CaseResult>> task, Consumer<List<CaseResult>> onDone) {
    int mebibytes = (int) Math.min(Integer.MAX_VALUE, Runtime.getRuntime().maxMemory() / 2 >> 20);
    Semaphore heap = new Semaphore(mebibytes, true);
    Function<Item, List<CaseResult>> withinMemory =
        item -> {
          int share = (int) Math.min(mebibytes, (long) item.memoryBytes() * MEMORY_COPIES >> 20);
          heap.acquireUninterruptibly(share);
          try {
            List<CaseResult> results = Activity.of(item.name(), () -> task.apply(item));
            onDone.accept(results);
            return results;
          } finally {
            heap.release(share);
          }
        };
    List<Item> largestFirst =
        items.stream().sorted(Comparator.comparingLong(Item::work).reversed()).toList();
    return Threads.map(largestFirst, jobs, withinMemory).stream()
        .flatMap(List::stream)
        .sorted(Comparator.comparing(CaseResult::name))
        .toList();
  }

  /** Returns how many cases it has. */
  public int size() {
    return items.size();
  }

  RunResults.Selection selection() {
    return selection;
  }

  List<Item> items() {
    return items;
  }
}
