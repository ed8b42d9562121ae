package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.Pages;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.semantics.Dispute;
import dev.gpudiff.cases.reference.semantics.UnsupportedInstruction;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.isa.DecodeException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What changes under the rival readings of the disputes that a dispatch meets. An element that each
 * reading determines, but not all alike, has a set of permitted values.
 */
final class Rivals {
  /** Beyond so many disputes, each is only run alone and with all others. */
  private static final int MOST_COMBINED = 3;

  private final Reading usual;
  private final List<Reading> rivals = new ArrayList<>();
  private final Set<Dispute> met = EnumSet.noneOf(Dispute.class);

  /** For each byte of an element that the readings write differently, that element. */
  private final Map<Long, Range> disputed = new HashMap<>();

  private final Map<Range, Optional<Permitted>> sets = new ConcurrentHashMap<>();
  private final Set<Long> disputedPages = new HashSet<>();

  /**
   * The values that an element may hold, the usual one first, and the disputes that they hang on.
   */
  record Permitted(Range element, List<Long> values, Set<Dispute> disputes) {}

  private Rivals(Reading usual) {
    this.usual = usual;
  }

  /** Reruns a dispatch for each combination of readings; one may lead to further disputes. */
  static Rivals of(Reading usual) {
    Rivals all = new Rivals(usual);
    Pass main = usual.pass();
    all.met.addAll(main.core.disputes());
    try {
      for (Optional<Set<Dispute>> next = all.untried(); next.isPresent(); next = all.untried()) {
        Reading rival = Reading.of(main.launch, main.steps, main.budget, next.get());
        if (rival.pass().core.approximations() + main.core.approximations() == 0) {
          // Only a bound needs to know which instruction made a rival's bytes.
          rival.pass().memory.borrowStores(main.memory);
        }
        all.rivals.add(rival);
        all.met.addAll(rival.pass().core.disputes());
      }
    } catch (Budget.Exhausted | UnsupportedInstruction | DecodeException e) {
      main.hindsight.blurEverything(Causes.DISPUTED);
    }
    for (Reading rival : all.rivals) {
      main.differences(rival.pass()).forEach(address -> all.compare(rival, address));
    }
    return all;
  }

  /** Returns why a byte that the usual reading determines is open, or 0. */
  int causes(long address) {
    boolean open = !rivals.isEmpty() && (disputed.containsKey(address) || !isDetermined(address));
    return open ? Causes.DISPUTED : 0;
  }

  /** Returns false only if the rivals open nothing in the page around an address. */
  boolean mayOpen(long address) {
    return disputedPages.contains(address - Pages.offset(address))
        || rivals.stream().anyMatch(rival -> rival.mayBeOpen(address));
  }

  /** Returns whether every rival has the same bounded float as the usual reading. */
  boolean agreeOn(Variation.BoundedFloat own) {
    Range range = own.range();
    return rivals.stream()
        .allMatch(
            rival ->
                value(rival, range) == value(usual, range)
                    && rival.variation().boundedFloat(range.start()).equals(Optional.of(own)));
  }

  boolean isEmpty() {
    return rivals.isEmpty();
  }

  boolean agreeOnFaults() {
    int faults = usual.pass().memory.faults().bits();
    return rivals.stream()
        .allMatch(
            rival -> rival.faultsAreDetermined() && rival.pass().memory.faults().bits() == faults);
  }

  /** Returns what the element over a byte may hold, if the readings alone leave it open. */
  Optional<Permitted> permitted(long address) {
    Range element = disputed.get(address);
    return element == null ? Optional.empty() : sets.computeIfAbsent(element, this::permittedIn);
  }

  private Optional<Permitted> permittedIn(Range element) {
    List<Long> values = readings().map(reading -> value(reading, element)).distinct().toList();
    Set<Dispute> disputes = blame(rival -> value(rival, element) != values.get(0));
    // Where combinations are missing, only a set that hangs on one dispute is taken to be whole.
    boolean whole = met.size() <= MOST_COMBINED || (disputes.size() == 1 && values.size() == 2);
    return whole ? Optional.of(new Permitted(element, values, disputes)) : Optional.empty();
  }

  /** Returns the disputes whose readings write something different. */
  Set<Dispute> thatMatter() {
    Set<Range> elements = Set.copyOf(disputed.values());
    return blame(
        rival -> elements.stream().anyMatch(each -> value(rival, each) != value(usual, each)));
  }

  /** The rivals are in order of size, so a combination only counts if its parts changed nothing. */
  private Set<Dispute> blame(Predicate<Reading> differs) {
    Set<Dispute> disputes = EnumSet.noneOf(Dispute.class);
    for (Reading rival : rivals) {
      Set<Dispute> taken = rival.pass().rivals;
      if (taken.stream().noneMatch(disputes::contains) && differs.test(rival)) {
        disputes.addAll(taken);
      }
    }
    return disputes;
  }

  /** Returns the smallest combination that has not run. */
  private Optional<Set<Dispute>> untried() {
    List<Set<Dispute>> combinations = new ArrayList<>(List.of(Set.of()));
    for (Dispute dispute : met) {
      int extended = met.size() > MOST_COMBINED ? 1 : combinations.size();
      for (int index = 0; index < extended; index++) {
        Set<Dispute> more = EnumSet.of(dispute);
        more.addAll(combinations.get(index));
        combinations.add(more);
      }
    }
    combinations.add(Set.copyOf(met));
    return combinations.stream()
        .filter(taken -> readings().noneMatch(reading -> reading.pass().rivals.equals(taken)))
        .min(Comparator.comparingInt(Set::size));
  }

  /** Notes the bytes around one that differs: as much of its element as all readings determine. */
  private void compare(Reading rival, long address) {
    Range differing = new Range(address, 1);
    if (disputed.containsKey(address)
        || value(rival, differing) == value(usual, differing)
        || !isDetermined(address)) {
      return;
    }
    Range stored =
        usual.pass().element(address).or(() -> rival.pass().element(address)).orElse(differing);
    long start = address;
    while (isFree(stored, start - 1)) {
      start--;
    }
    long end = address + 1;
    while (isFree(stored, end)) {
      end++;
    }
    Range element = new Range(start, end - start);
    for (long at = start; at < end; at++) {
      disputed.put(at, element);
      disputedPages.add(at - Pages.offset(at));
    }
  }

  private boolean isFree(Range stored, long address) {
    return stored.contains(address) && isDetermined(address) && !disputed.containsKey(address);
  }

  private boolean isDetermined(long address) {
    for (Reading rival : rivals) {
      if (rival.causes(address) != 0) {
        return false;
      }
    }
    return usual.causes(address) == 0;
  }

  private Stream<Reading> readings() {
    return Stream.concat(Stream.of(usual), rivals.stream());
  }

  private static long value(Reading reading, Range range) {
    return reading.pass().memory.read(range.start(), (int) range.size());
  }
}
