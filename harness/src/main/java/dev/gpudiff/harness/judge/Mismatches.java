package dev.gpudiff.harness.judge;

import dev.gpudiff.cases.Expectation;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.reference.ReferenceResult.Access;
import dev.gpudiff.cases.reference.ReferenceResult.Bound;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Openness;
import dev.gpudiff.cases.reference.ReferenceResult.Permitted;
import dev.gpudiff.cases.reference.RuleStanding;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Printer;
import dev.gpudiff.results.Labels;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.Mismatch.Source;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns indexes of wrong bytes into mismatches that name their region and their guest store. */
final class Mismatches {
  private static final int MOST = 24;

  /** A case may pack many operations, and a sample should show each one that is wrong. */
  private static final int MOST_PER_STORE = 3;

  private static final String WITHHELD = "(private)";

  private final Subject subject;
  private final GuestMemory memory;
  private final Optional<Finished> reference;

  Mismatches(Subject subject, Optional<Finished> reference) {
    this.subject = subject;
    this.memory = subject.memory();
    this.reference = reference;
  }

  /** Describes some of the elements that hold the given bytes. */
  List<Mismatch> sample(Source source, BitSet bytes, Output wanted, Output actual) {
    List<Mismatch> sample = new ArrayList<>();
    int length = actual.bytes().length;
    if (bytes.get(length)) {
      sample.add(ofFaultBits(source, wanted, actual));
    }
    Map<Integer, Integer> countByStore = new HashMap<>();
    int index = bytes.nextSetBit(0);
    while (index >= 0 && index < length && sample.size() < MOST) {
      Expectation.Miss element = elementAt(index, wanted, actual);
      int store = lastStore(index).map(access -> access.instruction().offset()).orElse(-1);
      if (countByStore.merge(store, 1, Integer::sum) <= MOST_PER_STORE) {
        sample.add(describe(source, element, index));
      }
      index = bytes.nextSetBit(element.index() + element.size());
    }
    return sample;
  }

  /** Describes some missed expectations. */
  List<Mismatch> ofMisses(List<Expectation.Miss> misses) {
    return misses.stream()
        .limit(MOST)
        .map(miss -> describe(Source.EXPECT, miss, miss.index()))
        .toList();
  }

  /** The element is an approximate float, one with a permitted set, or else the aligned dword. */
  private Expectation.Miss elementAt(int index, Output wanted, Output actual) {
    Optional<ElementType> declared = subject.typeAt(index).filter(ElementType::isFloat);
    if (declared.isPresent()) {
      return floatAt(index & -declared.get().size(), declared.get(), wanted, actual);
    }
    Optional<Openness> openness = reference.flatMap(done -> done.openness(index));
    Optional<Bound> bound = openness.flatMap(Openness::bound);
    Optional<Permitted> permitted = openness.flatMap(Openness::permitted);
    int start =
        bound
            .map(Bound::index)
            .or(() -> permitted.map(Permitted::index))
            .orElse(index & -Integer.BYTES);
    int size =
        bound.map(Bound::size).or(() -> permitted.map(Permitted::size)).orElse(Integer.BYTES);
    String note =
        bound
            .map(
                limit ->
                    limit.below() == limit.above()
                        ? "within " + limit.ulp() + " ULP"
                        : "from %d ULP below to %d above".formatted(limit.below(), limit.above()))
            .or(() -> permitted.map(Mismatches::alternatives))
            .or(() -> openness.map(open -> "open: " + Labels.of(open.reason())))
            .orElse("");
    return new Expectation.Miss(
        start,
        size,
        Elements.read(wanted.bytes(), start, size),
        Elements.read(actual.bytes(), start, size),
        note);
  }

  private static Expectation.Miss floatAt(
      int start, ElementType type, Output wanted, Output actual) {
    long one = type.load(wanted.bytes(), start);
    long other = type.load(actual.bytes(), start);
    String note = type.format(one) + " became " + type.format(other);
    if (Double.isFinite(type.toDouble(one)) && Double.isFinite(type.toDouble(other))) {
      note += ", " + ordinal(type, one).subtract(ordinal(type, other)).abs() + " ULP away";
    }
    return new Expectation.Miss(start, type.size(), one, other, note);
  }

  /** Returns how many floats lie between 0 and one, with its sign. */
  private static BigInteger ordinal(ElementType type, long bits) {
    BigInteger magnitude = BigInteger.valueOf(type.truncate(bits << 1) >>> 1);
    return type.signExtend(bits) < 0 ? magnitude.negate() : magnitude;
  }

  private static String alternatives(Permitted set) {
    return (set.disputes().isEmpty()
            ? "rounded either way, so any of %s%s"
            : "disputed, so any of %s: %s")
        .formatted(
            set.values().stream()
                .map(value -> hex(value, set.size()))
                .collect(Collectors.joining(", ")),
            set.disputes().stream().map(Dispute::readings).collect(Collectors.joining("; ")));
  }

  private Mismatch describe(Source source, Expectation.Miss element, int wrongIndex) {
    long address = memory.addressOf(wrongIndex);
    Region region =
        Collections.min(
            memory.regions(),
            (one, other) -> Long.compareUnsigned(distance(one, address), distance(other, address)));
    // A stray store into a private program must not print the words that it hit.
    boolean withheld =
        subject
            .guest()
            .filter(guest -> guest.isPrivate() && region.contains(guest.program().code().address()))
            .isPresent();
    return new Mismatch(
        source,
        region.name(),
        memory.addressOf(element.index()) - region.address(),
        !region.contains(address),
        withheld ? WITHHELD : hex(element.wanted(), element.size()),
        withheld ? WITHHELD : hex(element.actual(), element.size()),
        element.tolerance(),
        lastStore(wrongIndex).map(this::store).orElse(null));
  }

  private Mismatch ofFaultBits(Source source, Output wanted, Output actual) {
    return new Mismatch(
        source,
        Mismatch.FAULT_BITS,
        0,
        false,
        hex(wanted.faults(), 1),
        hex(actual.faults(), 1),
        "1 = unmapped load, 2 = unmapped store",
        reference.flatMap(Finished::firstFault).map(this::store).orElse(null));
  }

  private Optional<Access> lastStore(int index) {
    return reference.flatMap(done -> done.lastStore(index));
  }

  private Mismatch.Store store(Access access) {
    return new Mismatch.Store(
        line(access.instruction()),
        subject.isPrivate() ? null : access.producer().map(Mismatches::line).orElse(null),
        List.of(access.group().x(), access.group().y(), access.group().z()),
        access.wave(),
        access.lane(),
        subject
            .guest()
            .filter(guest -> !guest.isPrivate())
            .map(guest -> standing(access, guest.program().code().arch()))
            .orElse(null));
  }

  /** The store's own rules only count where they go beyond the ISA's text. */
  private static String standing(Access access, Arch arch) {
    Stream<RuleStanding> ofStore = RuleStanding.of(access.instruction(), arch).stream();
    return access
        .producer()
        .map(
            producer ->
                Stream.concat(
                    RuleStanding.of(producer, arch).stream(),
                    ofStore.filter(each -> each.kind() != RuleStanding.Kind.ISA)))
        .orElse(ofStore)
        .distinct()
        .map(RuleStanding::toString)
        .collect(Collectors.joining("; "));
  }

  private static Mismatch.Line line(Instruction instruction) {
    return new Mismatch.Line(instruction.offset(), Printer.print(instruction));
  }

  private static long distance(Region region, long address) {
    if (region.contains(address)) {
      return 0;
    }
    return Long.compareUnsigned(address, region.address()) < 0
        ? region.address() - address
        : address - (region.address() + region.size() - 1);
  }

  private static String hex(long bits, int size) {
    return "0x" + HexFormat.of().toHexDigits(bits, 2 * size);
  }
}
