package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Bound;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Openness;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.results.Evidence.Truth;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.ReferenceInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Knows what a case's output must be, from the reference and from the case's expectations.
 *
 * <p>Sets of bytes are indexes into the memory image; the index just past it is the fault bits.
 */
public final class Oracle {
  /** How the absence of a reference that ran out of steps starts. */
  static final String NO_END = "the reference did not end in ";

  /**
   * What is wrong with an output.
   *
   * @param sample a few of the wrong elements
   */
  public record Errors(BitSet bytes, List<Mismatch> sample) {}

  private final Case subject;
  private final ReferenceResult reference;
  private final Optional<Finished> finished;
  private final Mismatches mismatches;

  /** Takes what the reference made of the case. */
  public Oracle(Case subject, ReferenceResult reference) {
    this.subject = subject;
    this.reference = reference;
    finished = reference instanceof Finished done ? Optional.of(done) : Optional.empty();
    mismatches = new Mismatches(subject, finished);
  }

  /** Runs the reference. */
  public static Oracle of(Case subject) {
    return new Oracle(subject, Reference.run(subject));
  }

  /** Returns the case. */
  public Case subject() {
    return subject;
  }

  /** Returns what the reference made of the case. */
  public ReferenceResult reference() {
    return reference;
  }

  /** Returns the reference's output, if it finished. */
  public Optional<Output> wanted() {
    return finished.map(done -> withoutScratch(new Output(done.bytes().clone(), done.faults())));
  }

  /** Returns what the reference established. */
  public Truth truth() {
    if (reference instanceof ReferenceResult.Endless) {
      return Truth.ENDLESS;
    }
    if (finished.isEmpty()) {
      return Truth.ABSENT;
    }
    return contradictions().isEmpty() ? Truth.KNOWN : Truth.CONTRADICTED;
  }

  /** Returns whether any output could be found wrong: by the reference, or by an expectation. */
  public boolean canJudge() {
    return finished.isPresent() || !subject.expectations().isEmpty();
  }

  /** Returns the open bytes that one module on one device may write differently each time. */
  public BitSet chanceBytes() {
    BitSet bytes = new BitSet();
    if (finished.isPresent()) {
      Finished done = finished.get();
      int length = done.bytes().length;
      if (done.openBytes() > 0) {
        IntStream.range(0, length)
            .filter(index -> done.openness(index).filter(Oracle::isByChance).isPresent())
            .forEach(bytes::set);
      }
      bytes.set(length, !done.faultsDetermined());
    }
    return bytes;
  }

  private static boolean isByChance(Openness openness) {
    return openness.reason() != Reason.APPROXIMATE && openness.reason() != Reason.DISPUTED;
  }

  /** Describes some of the bytes in which an output differs from that of a base. */
  public List<Mismatch> contrast(BitSet bytes, Output base, Output actual) {
    return mismatches.sample(Mismatch.Source.BASE, bytes, base, actual);
  }

  /** Returns a sample of the expectations that the reference itself misses. */
  List<Mismatch> contradictions() {
    return finished.map(done -> mismatches.ofMisses(misses(done.bytes()))).orElse(List.of());
  }

  ReferenceInfo info() {
    if (reference instanceof ReferenceResult.Unsupported unsupported) {
      return ReferenceInfo.absent(subject.disclose(unsupported.reason()));
    }
    if (reference instanceof ReferenceResult.Endless endless) {
      return ReferenceInfo.absent(NO_END + endless.steps() + " steps");
    }
    return ReferenceInfo.finished(
        finished.orElseThrow().writtenBytes(), finished.orElseThrow().openBytes());
  }

  /** Puts scratch back as it was: it dies with its waves, so it is no output. */
  public Output withoutScratch(Output output) {
    GuestMemory memory = subject.memory();
    for (Region region : memory.regions()) {
      if (region.kind() == Region.Kind.SCRATCH && region.size() > 0) {
        int start = memory.indexOf(region.address());
        System.arraycopy(memory.bytes(), start, output.image(), start, region.size());
      }
    }
    return output;
  }

  /** Returns whether the shader wrote nothing, going by an output when there is no reference. */
  boolean wroteNothing(Output output) {
    return finished
        .map(done -> done.writtenBytes() == 0)
        .orElseGet(() -> Arrays.equals(output.image(), subject.memory().bytes()));
  }

  /** Checks an output that is without scratch. */
  public Errors check(Output output) {
    return check(output, new BitSet());
  }

  /** Does the same, passing over some bytes. */
  Errors check(Output output, BitSet ignored) {
    BitSet wrong = new BitSet();
    List<Mismatch> sample = new ArrayList<>();
    if (finished.isPresent()) {
      Finished done = finished.get();
      Output wanted = wanted().orElseThrow();
      differing(wanted, output).stream().forEach(index -> markIfWrong(done, output, index, wrong));
      wrong.andNot(ignored);
      sample.addAll(mismatches.sample(Mismatch.Source.REFERENCE, wrong, wanted, output));
    }
    List<Expectation.Miss> misses = misses(output.image());
    List<Expectation.Miss> news =
        misses.stream().filter(miss -> isClear(wrong, miss) && isClear(ignored, miss)).toList();
    sample.addAll(mismatches.ofMisses(news));
    news.forEach(miss -> wrong.set(miss.index(), end(miss)));
    return new Errors(wrong, sample);
  }

  private static void markIfWrong(Finished done, Output output, int index, BitSet wrong) {
    if (index == output.image().length) {
      wrong.set(index, done.faultsDetermined());
      return;
    }
    Optional<Openness> openness = done.openness(index);
    if (openness.isEmpty()) {
      wrong.set(index);
    } else if (openness.get().bound().isPresent()) {
      Bound bound = openness.get().bound().get();
      if (!Elements.withinBound(bound, done.bytes(), output.image())) {
        wrong.set(bound.index(), bound.index() + bound.size());
      }
    }
  }

  /** Returns the bytes in which two outputs differ. */
  public static BitSet differing(Output one, Output other) {
    BitSet differing = new BitSet();
    int length = one.image().length;
    for (int from = 0; from < length; from++) {
      int equalBytes = Arrays.mismatch(one.image(), from, length, other.image(), from, length);
      if (equalBytes < 0) {
        break;
      }
      from += equalBytes;
      differing.set(from);
    }
    differing.set(length, one.faults() != other.faults());
    return differing;
  }

  private List<Expectation.Miss> misses(byte[] image) {
    return subject.expectations().stream().flatMap(each -> each.check(image).stream()).toList();
  }

  private static boolean isClear(BitSet bytes, Expectation.Miss miss) {
    return bytes.get(miss.index(), end(miss)).isEmpty();
  }

  private static int end(Expectation.Miss miss) {
    return miss.index() + miss.size();
  }
}
