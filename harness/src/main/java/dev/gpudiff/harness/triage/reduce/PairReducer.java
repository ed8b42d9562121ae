package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.side.pair.ModulePair;
import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.reflect.DataType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Shrinks the inputs on which a pair fails: its groups, constants, parameters and buffers. The
 * modules and images stay as they are, and base's result stays as certain as it was.
 */
public final class PairReducer {
  private final Bench bench;
  private final Sides sides;
  private final CaseResult original;
  private final Instant deadline;
  private final Consumer<ModulePair> progress;
  private ModulePair best;
  private int successes;

  /**
   * Prepares to reduce a trial of a whole pair in which head is at fault.
   *
   * @param progress hears of the pair as it is, and of each that is better than the one before
   */
  public PairReducer(Trial trial, Instant deadline, Consumer<ModulePair> progress) {
    bench = trial.bench();
    sides = trial.sides();
    original = trial.result();
    best = (ModulePair) trial.oracle().subject();
    this.deadline = deadline;
    this.progress = progress;
  }

  /** Returns the best pair so far. */
  public ModulePair best() {
    return best;
  }

  /** Runs until nothing more can go. Returns why it stopped early, if it did. */
  public Optional<String> run() {
    progress.accept(best);
    try {
      int before;
      do {
        before = successes;
        shrink();
      } while (successes > before);
      return Optional.empty();
    } catch (Attempts.Stopped stopped) {
      return Optional.ofNullable(stopped.getMessage());
    }
  }

  private void shrink() {
    for (int axis : List.of(0, 1, 2)) {
      Halving.lower(
          1,
          best.launch().groups().get(axis),
          count -> attempt(launch -> launch.withGroups(replaced(launch.groups(), axis, count))));
    }
    Halving.removeAmong(
        List.copyOf(best.launch().specialization().keySet()),
        ids ->
            attempt(
                launch -> {
                  Map<Integer, Integer> rest = new TreeMap<>(launch.specialization());
                  ids.forEach(rest::remove);
                  return new Launch(
                      launch.buffers(), launch.pushConstants(), rest, launch.groups());
                }));
    Halving.removeAmong(
        filledDwords(best.launch().pushConstants()),
        dwords ->
            attempt(
                launch ->
                    new Launch(
                        launch.buffers(),
                        cleared(launch.pushConstants(), dwords),
                        launch.specialization(),
                        launch.groups())));
    IntStream.range(0, best.buffers().size())
        .filter(index -> best.buffers().get(index).isAlone())
        .forEach(this::shrinkBuffer);
  }

  private void shrinkBuffer(int index) {
    Halving.lower(
        1,
        best.buffers().get(index).content().length / Integer.BYTES,
        dwords -> attempt(index, content -> Arrays.copyOf(content, dwords * Integer.BYTES)));
    Halving.removeAmong(
        filledDwords(best.buffers().get(index).content()),
        dwords -> attempt(index, content -> cleared(content, dwords)));
  }

  /** Returns those that are neither zero nor the mark of a device address. */
  private static List<Integer> filledDwords(byte[] content) {
    int[] dwords = Dwords.fromBytes(content);
    return IntStream.range(0, dwords.length)
        .filter(
            i -> dwords[i] != 0 && DataType.Address.targetOf((long) dwords[i] << Integer.SIZE) < 0)
        .boxed()
        .toList();
  }

  private static byte[] cleared(byte[] content, List<Integer> dwords) {
    byte[] copy = content.clone();
    dwords.forEach(dword -> ElementType.U32.store(copy, dword * Integer.BYTES, 0));
    return copy;
  }

  private static <T> List<T> replaced(List<T> all, int index, T other) {
    List<T> copy = new ArrayList<>(all);
    copy.set(index, other);
    return copy;
  }

  private boolean attempt(int index, UnaryOperator<byte[]> edit) {
    return attempt(
        launch -> {
          Launch.Buffer buffer = launch.buffers().get(index);
          return new Launch(
              replaced(launch.buffers(), index, buffer.with(edit.apply(buffer.content()))),
              launch.pushConstants(),
              launch.specialization(),
              launch.groups());
        });
  }

  /** Returns whether the failure stays after an edit, which is then kept. */
  private boolean attempt(UnaryOperator<Launch> edit) {
    Attempts.stopIfDue(bench, deadline);
    Optional<ModulePair> found =
        best.soundlyWith(edit.apply(best.launch()))
            .filter(pair -> !pair.sideFile().equals(best.sideFile()))
            .filter(pair -> isTheSame(bench.judge(Oracle.of(pair), sides).result()));
    if (found.isPresent()) {
      best = found.get();
      successes++;
      progress.accept(best);
    }
    return found.isPresent();
  }

  private boolean isTheSame(CaseResult result) {
    return result.verdict() == original.verdict()
        && original.head().signature().endsLike(result.head().signature())
        && firstRegion(result).equals(firstRegion(original));
  }

  private static Optional<String> firstRegion(CaseResult result) {
    return result.mismatches().stream().findFirst().map(Mismatch::region);
  }
}
