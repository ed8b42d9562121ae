package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Sha256;
import dev.gpudiff.results.RunResults;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** The cases of one shard, every one of which is known to load. */
public final class Workload {
  /** Beyond this, cases are loaded again when their turn comes, so memory stays flat. */
  private static final long KEPT_BYTES = 8L << 20;

  /** About what a loaded case holds beside its memory and its code. */
  private static final int CASE_BYTES = 2048;

  /** A case that has been loaded once. */
  record Item(CaseSource source, String hash, Optional<Case> kept, int imageBytes) {
    String name() {
      return source.name();
    }

    Case load() {
      return kept.orElseGet(source::load);
    }
  }

  private final RunResults.Selection selection;
  private final List<Item> items;

  private Workload(RunResults.Selection selection, List<Item> items) {
    this.selection = selection;
    this.items = items;
  }

  /**
   * Loads a shard, so that a malformed case stops the run before it starts.
   *
   * @throws InputException for the first malformed case
   */
  public static Workload load(List<CaseSource> sources, Shard shard) {
    List<CaseSource> sorted =
        sources.stream().sorted(Comparator.comparing(CaseSource::name)).toList();
    String names = sorted.stream().map(CaseSource::name).collect(Collectors.joining("\n"));
    AtomicLong bytes = new AtomicLong();
    return new Workload(
        new RunResults.Selection(
            sorted.size(),
            Sha256.of(names.getBytes(StandardCharsets.UTF_8)),
            shard.index(),
            shard.count()),
        Threads.map(shard.of(sorted), Threads.cores(), source -> item(source, bytes)));
  }

  private static Item item(CaseSource source, AtomicLong bytesSoFar) {
    Case loaded = source.load();
    int imageBytes = loaded.memory().bytes().length;
    long codeBytes = (long) loaded.program().code().words().length * Integer.BYTES;
    boolean keep = bytesSoFar.getAndAdd(imageBytes + codeBytes + CASE_BYTES) < KEPT_BYTES;
    return new Item(
        source, loaded.hash().intern(), keep ? Optional.of(loaded) : Optional.empty(), imageBytes);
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
