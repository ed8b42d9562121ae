package dev.gpudiff.harness.triage.conform;

import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.SourceTrace;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.judge.Reasons;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.results.Conformance.Example;
import dev.gpudiff.results.Conformance.Fault;
import dev.gpudiff.results.Mismatch;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells how the wrong bytes of one trial are wrong, and finds their smallest input. */
final class Examples {
  private static final int MOST_TRACED_BYTES = 4096;

  /** Besides float arithmetic: float atomics, and what converts a format or takes a sampler. */
  private static final Pattern ON_FLOATS =
      Pattern.compile("_f(16|32|64|min|max|cmpswap|ormat)|^image_(sample|gather|get_lod)");

  private final Oracle oracle;
  private final String device;
  private final Optional<Output> actual;

  /** The bytes that stay wrong if any NaN will do; and if denormals may go either way too. */
  private final BitSet beyondNans;

  private final BitSet beyondDenormals;

  Examples(Trial trial) {
    oracle = trial.oracle();
    device = trial.result().device();
    actual = trial.judgement().head().output();
    BitSet wrong = trial.judgement().head().wrong();
    beyondNans = without(wrong, new DeclaredLimits(false, List.of(), true, false));
    beyondDenormals = without(beyondNans, new DeclaredLimits(false, List.of(), true, true));
  }

  private BitSet without(BitSet wrong, DeclaredLimits limits) {
    BitSet left = (BitSet) wrong.clone();
    if (actual.isPresent() && !wrong.isEmpty()) {
      Output excused = new Output(actual.get().bytes().clone(), actual.get().status());
      oracle.allowing(limits).excuse(excused);
      left.andNot(excused.differing(actual.get()));
    }
    return left;
  }

  /** Returns the gravest way in which a side that is wrong is so. */
  Fault faultOf(Observation head, String mnemonic) {
    if (head.misbehaved()) {
      return Fault.CRASH;
    }
    if (head.wrong().intersects(beyondDenormals)) {
      return ON_FLOATS.matcher(mnemonic).find() ? Fault.FLOAT : Fault.INTEGER;
    }
    return head.wrong().intersects(beyondNans) ? Fault.DENORMAL : Fault.NAN_PAYLOAD;
  }

  /** Describes the gravest of what is wrong with a side, in the lane with the smallest input. */
  Example of(Observation head, String mnemonic, String part) {
    Fault fault = faultOf(head, mnemonic);
    Subject subject = oracle.subject();
    BitSet bytes = (BitSet) head.wrong().clone();
    bytes.and(
        fault == Fault.NAN_PAYLOAD
            ? bytes
            : fault == Fault.DENORMAL ? beyondNans : beyondDenormals);
    if (fault == Fault.CRASH || actual.isEmpty() || subject.isPrivate()) {
      return new Example(
          fault, subject.name(), part, device, "", "", "", "", Reasons.account(head.result()));
    }
    Map<Integer, SourceTrace.Inputs> inputs =
        oracle.reference() instanceof Finished done
            ? SourceTrace.of(
                oracle.guest(),
                done,
                mnemonic,
                bytes.get(0, subject.memory().bytes().length).stream().limit(MOST_TRACED_BYTES))
            : Map.of();
    Optional<Map.Entry<Integer, SourceTrace.Inputs>> smallest =
        inputs.entrySet().stream().min(Comparator.comparingInt(each -> each.getValue().size()));
    BitSet others = new BitSet();
    others.set(0, subject.memory().bytes().length + 1);
    others.clear(smallest.map(Map.Entry::getKey).orElse(bytes.nextSetBit(0)));
    Optional<Mismatch> mismatch =
        Stream.concat(
                oracle.check(actual.get(), others).sample().stream(),
                head.result().mismatches().stream())
            .findFirst();
    return new Example(
        fault,
        subject.name(),
        part,
        device,
        smallest.map(each -> Printer.print(each.getValue().instruction())).orElse(""),
        smallest.map(each -> text(each.getValue())).orElse(""),
        mismatch.map(Mismatch::wanted).orElse(""),
        mismatch.map(Mismatch::actual).orElse(""),
        mismatch.map(Examples::place).orElse(Reasons.account(head.result())));
  }

  private static String place(Mismatch mismatch) {
    return "at %s%+d".formatted(mismatch.region(), mismatch.offset())
        + (mismatch.store() == null ? "" : ", lane " + mismatch.store().lane())
        + (mismatch.note().isEmpty() ? "" : ", " + mismatch.note());
  }

  private static String text(SourceTrace.Inputs inputs) {
    List<String> sources = new ArrayList<>();
    inputs
        .sources()
        .forEach(
            (name, dwords) ->
                sources.add(
                    name
                        + " = 0x"
                        + dwords.stream()
                            .map(HexFormat.of()::toHexDigits)
                            .reduce("", (low, high) -> high + low)));
    return String.join(", ", sources);
  }
}
