package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.reference.Oversights;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Bound;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Openness;
import dev.gpudiff.cases.reference.ReferenceResult.Permitted;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.ReferenceInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Knows what a subject's output must be, from the reference and from its expectations. */
public final class Oracle {
  /**
   * What is wrong with an output.
   *
   * @param sample a few of the wrong elements
   */
  public record Errors(BitSet bytes, List<Mismatch> sample) {}

  private final Subject subject;
  private final ReferenceResult reference;
  private final Optional<Finished> finished;
  private final Optional<Output> wanted;
  private final Mismatches mismatches;
  private final List<Mismatch> contradictions;
  private final BitSet chanceBytes = new BitSet();
  private final boolean hasSteadyOpenBytes;
  private final Optional<FloatLimits> floatLimits;

  /** Takes what the reference made of a case. */
  public Oracle(Case guest, ReferenceResult reference) {
    this(new Subject.Guest(guest), reference);
  }

  /** Takes what the reference made of a subject. */
  public Oracle(Subject subject, ReferenceResult reference) {
    this.subject = subject;
    this.reference = reference;
    finished = reference instanceof Finished done ? Optional.of(done) : Optional.empty();
    wanted = finished.map(done -> withoutScratch(new Output(done.bytes().clone(), done.faults())));
    mismatches = new Mismatches(subject, finished);
    contradictions =
        finished.map(done -> mismatches.ofMisses(misses(done.bytes()))).orElse(List.of());
    BitSet steady = new BitSet();
    finished.ifPresent(done -> sortOpenBytes(done, steady));
    chanceBytes.set(0, subject.races() ? subject.memory().bytes().length : 0);
    hasSteadyOpenBytes = !steady.isEmpty();
    floatLimits = Optional.empty();
  }

  private Oracle(Oracle exact, DeclaredLimits limits) {
    subject = exact.subject;
    reference = exact.reference;
    finished = exact.finished;
    wanted = exact.wanted;
    mismatches = exact.mismatches;
    contradictions = exact.contradictions;
    chanceBytes.or(exact.chanceBytes);
    hasSteadyOpenBytes = exact.hasSteadyOpenBytes;
    floatLimits = Optional.of(new FloatLimits(exact, limits));
  }

  /** Returns the same oracle for sides that have declared limits. */
  public Oracle allowing(DeclaredLimits limits) {
    return limits.anyNan() || limits.anyDenormal() ? new Oracle(this, limits) : this;
  }

  /** Gives the elements that a declared limit excuses the reference's values, and counts them. */
  public int excuse(Output output) {
    return floatLimits.map(limits -> limits.excuse(output)).orElse(0);
  }

  /** Returns the subject's parts, if it has any. */
  public List<Part> parts() {
    return subject.guest().map(Case::parts).orElse(List.of());
  }

  /** Returns the reference's output, or else the initial memory; not to be changed. */
  public Output origin() {
    return wanted.orElseGet(() -> new Output(subject.memory().bytes(), 0));
  }

  /** Returns the reference's output, or else the initial memory with the expected values in it. */
  public Output ideal() {
    if (wanted.isPresent()) {
      return wanted.get();
    }
    byte[] bytes = subject.memory().bytes().clone();
    for (Expectation.Miss miss : misses(bytes)) {
      for (int at = 0; at < miss.size(); at++) {
        bytes[miss.index() + at] = (byte) (miss.wanted() >>> Byte.SIZE * at);
      }
    }
    return new Output(bytes, 0);
  }

  /** Runs the reference. */
  public static Oracle of(Case guest) {
    return of(new Subject.Guest(guest));
  }

  /** Runs the reference, if there is a guest program. */
  public static Oracle of(Subject subject) {
    return new Oracle(
        subject,
        subject
            .guest()
            .map(Reference::run)
            .orElseGet(() -> new ReferenceResult.Unsupported("there is no guest program")));
  }

  public Subject subject() {
    return subject;
  }

  /** Returns the case, which the subject must have. */
  public Case guest() {
    return subject.guest().orElseThrow();
  }

  /** Returns what the reference made of the case. */
  public ReferenceResult reference() {
    return reference;
  }

  /** Returns the reference's output, if it finished; not to be changed. */
  public Optional<Output> wanted() {
    return wanted;
  }

  /** Returns whether the reference misses one of the subject's expectations. */
  public boolean isContradicted() {
    return !contradictions.isEmpty();
  }

  /** Returns false if the reference ran out of steps. */
  public boolean ends() {
    return !(reference instanceof ReferenceResult.Endless);
  }

  /** Returns whether the case does not end, and says that its made-up data may be to blame. */
  public boolean isEndlessByItsData() {
    return !ends() && subject.guest().filter(Case::mayNotEnd).isPresent();
  }

  /** Returns how often a module must run. A race in bytes that nothing determines takes two. */
  public int leastRuns() {
    return finished.isPresent() && !hasSteadyOpenBytes ? 1 : Comparison.RUNS_TO_SEE_TWICE;
  }

  /** Returns whether any output could be found wrong: by the reference, or by an expectation. */
  public boolean canJudge() {
    return finished.isPresent() || !subject.expectations().isEmpty();
  }

  /** Returns the bytes that a right module may write differently each time; not to be changed. */
  public BitSet chanceBytes() {
    return chanceBytes;
  }

  private void sortOpenBytes(Finished done, BitSet steady) {
    int length = done.bytes().length;
    for (int index = 0; index < length && done.openBytes() > 0; index++) {
      Optional<Openness> open = done.openness(index);
      if (open.isPresent()) {
        (isByChance(open.get()) ? chanceBytes : steady).set(index);
      }
    }
    chanceBytes.set(length, !done.faultsDetermined());
  }

  /** Returns the offset of the guest store that wrote a byte last in the reference. */
  public Optional<Integer> storeOffset(int index) {
    return finished
        .filter(done -> index < done.bytes().length)
        .flatMap(done -> done.lastStore(index))
        .map(store -> store.instruction().offset());
  }

  /** Returns a new set of all bytes of the elements that hold the given ones. */
  BitSet elementsOf(BitSet bytes) {
    return Elements.holding(bytes, finished, subject.memory().bytes().length);
  }

  private static boolean isByChance(Openness openness) {
    return openness.reason() != Reason.APPROXIMATE && openness.reason() != Reason.DISPUTED;
  }

  /** Describes some of the bytes in which an output differs from that of a base. */
  public List<Mismatch> contrast(BitSet bytes, Output base, Output actual) {
    return mismatches.sample(Mismatch.Source.BASE, bytes, base, actual);
  }

  /** Returns a sample of the expectations that the reference itself misses. */
  public List<Mismatch> contradictions() {
    return contradictions;
  }

  /** Returns what a reader of any verdict on this subject should know. */
  public List<String> notes() {
    return Stream.of(
            finished.flatMap(Finished::earlyRead).map(read -> "has a fault: " + read.note()),
            subject
                .guest()
                .filter(guest -> !guest.isPrivate())
                .flatMap(guest -> finished.flatMap(done -> Oversights.of(guest, done))))
        .flatMap(Optional::stream)
        .map(note -> subject.name() + " " + note + ".")
        .toList();
  }

  /** Returns what results say of the reference. */
  public ReferenceInfo info() {
    if (reference instanceof ReferenceResult.Unsupported unsupported) {
      return ReferenceInfo.absent(subject.disclose(unsupported.reason()));
    }
    if (reference instanceof ReferenceResult.Endless endless) {
      return ReferenceInfo.absent("the reference did not end in " + endless.steps() + " steps");
    }
    Finished done = finished.orElseThrow();
    return ReferenceInfo.finished(done.writtenBytes(), done.openBytes())
        .withDisputes(done.disputes().stream().map(Dispute::readings).toList());
  }

  /** Puts scratch back as it was: it dies with its waves, so it is no output. */
  public Output withoutScratch(Output output) {
    GuestMemory memory = subject.memory();
    for (Region region : memory.regions()) {
      if (region.kind() == Region.Kind.SCRATCH && region.size() > 0) {
        int start = memory.indexOf(region.address());
        System.arraycopy(memory.bytes(), start, output.bytes(), start, region.size());
      }
    }
    return output;
  }

  /** Returns whether a side shows no store. A right one may have stored what memory held before. */
  boolean wroteNothing(Observation seen) {
    Output output = seen.output().orElseThrow();
    byte[] initial = subject.memory().bytes();
    boolean unchanged =
        seen.scope()
            .map(
                bytes ->
                    bytes.stream()
                        .allMatch(at -> at == initial.length || initial[at] == output.bytes()[at]))
            .orElseGet(() -> Arrays.equals(output.bytes(), initial));
    return unchanged
        && finished.filter(done -> done.writtenBytes() > 0 && seen.wrong().isEmpty()).isEmpty();
  }

  /** Checks an output that is without scratch. */
  public Errors check(Output output) {
    return check(output, new BitSet());
  }

  /** Does the same, passing over some bytes. */
  public Errors check(Output output, BitSet ignored) {
    BitSet wrong = new BitSet();
    List<Mismatch> sample = new ArrayList<>();
    if (finished.isPresent()) {
      Finished done = finished.get();
      Output right = wanted.orElseThrow();
      right.differing(output).stream().forEach(index -> markIfWrong(done, output, index, wrong));
      wrong.andNot(ignored);
      sample.addAll(mismatches.sample(Mismatch.Source.REFERENCE, wrong, right, output));
    }
    List<Expectation.Miss> misses = misses(output.bytes());
    List<Expectation.Miss> news =
        misses.stream().filter(miss -> isClear(wrong, miss) && isClear(ignored, miss)).toList();
    sample.addAll(mismatches.ofMisses(news));
    news.forEach(miss -> wrong.set(miss.index(), end(miss)));
    return new Errors(wrong, sample);
  }

  private static void markIfWrong(Finished done, Output output, int index, BitSet wrong) {
    if (index == output.bytes().length) {
      wrong.set(index, done.faultsDetermined());
      return;
    }
    Optional<Openness> openness = done.openness(index);
    if (openness.isEmpty()) {
      wrong.set(index);
    } else if (openness.get().bound().isPresent()) {
      Bound bound = openness.get().bound().get();
      if (!Elements.withinBound(bound, done.bytes(), output.bytes())) {
        wrong.set(bound.index(), bound.index() + bound.size());
      }
    } else if (openness.get().permitted().isPresent()) {
      Permitted set = openness.get().permitted().get();
      if (!set.values().contains(Elements.read(output.bytes(), set.index(), set.size()))) {
        wrong.set(set.index(), set.index() + set.size());
      }
    }
  }

  private List<Expectation.Miss> misses(byte[] memory) {
    return subject.expectations().stream().flatMap(each -> each.check(memory).stream()).toList();
  }

  private static boolean isClear(BitSet bytes, Expectation.Miss miss) {
    return bytes.get(miss.index(), end(miss)).isEmpty();
  }

  private static int end(Expectation.Miss miss) {
    return miss.index() + miss.size();
  }
}
