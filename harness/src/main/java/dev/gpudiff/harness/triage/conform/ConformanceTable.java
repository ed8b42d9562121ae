package dev.gpudiff.harness.triage.conform;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.RuleStanding;
import dev.gpudiff.harness.engine.Bench;
import dev.gpudiff.harness.engine.Sides;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.harness.judge.Judgement;
import dev.gpudiff.harness.judge.Observation;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Reasons;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.results.Conformance;
import dev.gpudiff.results.Conformance.Entry;
import dev.gpudiff.results.Conformance.Example;
import dev.gpudiff.results.Conformance.Fault;
import dev.gpudiff.results.Conformance.Status;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.results.Verdict;
import dev.gpudiff.results.report.Remarks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Gathers trials of head alone into a verdict for each instruction. A part speaks for the
 * instruction that it is about, and a right case with no parts for all that it ran.
 */
public final class ConformanceTable {
  /** A wrong part may only suffer from its neighbours, so some of them are tried alone. */
  private static final int TRIED_ALONE = 3;

  private static final Pattern WORD = Pattern.compile("[a-z]\\w+");
  private static final Comparator<Example> GRAVEST_FIRST =
      Comparator.comparing(Example::fault)
          .thenComparing(Example::name)
          .thenComparing(Example::part)
          .thenComparing(Example::device);

  /** A wrong part, with its example as it was among the others, and a way to try it alone. */
  private record Suspect(Example example, Supplier<Optional<Example>> alone) {}

  /** All that has been seen of one mnemonic. Parts go by their case's name and their own. */
  private static final class Tally {
    final Set<String> rightParts = new HashSet<>();
    final Set<String> rightCases = new HashSet<>();
    final Set<String> wrong = new HashSet<>();
    final Set<String> refused = new HashSet<>();
    final Set<String> blockedCases = new HashSet<>();
    final SortedSet<String> reasons = new TreeSet<>();
    final TreeSet<Suspect> suspects =
        new TreeSet<>(Comparator.comparing(Suspect::example, GRAVEST_FIRST));
    final List<Example> wholeCases = new ArrayList<>();
  }

  private final Map<String, Tally> tallies = new HashMap<>();
  private final List<Example> unexplained = new ArrayList<>();

  /** Takes a trial, from any thread. */
  public void add(Trial trial) {
    Judgement judgement = trial.judgement();
    if (judgement.verdict() == Verdict.BAD_CASE) {
      return;
    }
    Examples examples = new Examples(trial);
    synchronized (this) {
      String name = trial.result().name();
      Map<Part, Judgement> parts = judgement.parts().parts();
      for (Part part : trial.oracle().parts()) {
        Judgement found = parts.get(part);
        if (found == null ? judgement.verdict() == Verdict.SAME : found.verdict() == Verdict.SAME) {
          tally(part.mnemonic()).rightParts.add(name + "\n" + part.name());
        } else if (found != null && found.head().isWrong()) {
          addWrong(trial, part, examples.faultOf(found.head(), part.mnemonic()), found.head());
        } else if (found != null) {
          addRefusal(found.head().result(), name, Optional.of(part));
        }
      }
      (trial.oracle().parts().isEmpty() ? Optional.of(judgement) : judgement.parts().rest())
          .ifPresent(whole -> addWhole(trial, whole, examples));
    }
  }

  private void addWhole(Trial trial, Judgement whole, Examples examples) {
    String name = trial.result().name();
    if (whole.head().isWrong()) {
      Optional<String> producer =
          trial.oracle().parts().isEmpty() && !trial.oracle().subject().isPrivate()
              ? trial.result().mismatches().stream()
                  .findFirst()
                  .map(Mismatch::store)
                  .map(store -> Objects.requireNonNullElse(store.producer(), store.instruction()))
                  .flatMap(
                      line ->
                          GuestCode.mnemonicAt(trial.oracle().guest().program(), line.address()))
              : Optional.empty();
      producer
          .map(mnemonic -> tally(mnemonic).wholeCases)
          .orElse(unexplained)
          .add(examples.of(whole.head(), producer.orElse(""), ""));
    } else if (whole.verdict() == Verdict.SAME
        && trial.oracle().reference() instanceof Finished done) {
      done.executed().forEach(instruction -> tally(instruction.mnemonic()).rightCases.add(name));
    } else {
      addRefusal(whole.head().result(), name, Optional.empty());
    }
  }

  private void addWrong(Trial trial, Part part, Fault fault, Observation head) {
    Tally tally = tally(part.mnemonic());
    String name = trial.result().name();
    tally.wrong.add(name + "\n" + part.name());
    Bench bench = trial.bench();
    Sides sides = trial.sides();
    Case guest = trial.oracle().guest();
    String beside =
        head.misbehaved()
            ? Reasons.account(head.result())
            : "wrong only beside the case's other parts";
    tally.suspects.add(
        new Suspect(
            new Example(fault, name, part.name(), trial.result().device(), "", "", "", "", beside),
            () -> {
              Trial alone = bench.judge(Oracle.of(guest.only(List.of(part)).asOneWhole()), sides);
              return Optional.of(alone.judgement().head())
                  .filter(Observation::isWrong)
                  .map(seen -> new Examples(alone).of(seen, part.mnemonic(), part.name()));
            }));
    if (tally.suspects.size() > TRIED_ALONE) {
      tally.suspects.pollLast();
    }
  }

  /** A refusal is of the instruction that its reason names first, or else of the part's own. */
  private void addRefusal(SideResult head, String name, Optional<Part> part) {
    boolean bySide = head.state() == State.UNSUPPORTED && head.module() == null && head.runs() == 0;
    if (!bySide || head.detail().startsWith(DeclaredLimits.REFUSAL)) {
      return;
    }
    WORD.matcher(head.detail().toLowerCase(Locale.ROOT))
        .results()
        .map(word -> word.group().replaceFirst("_(e32|e64|dpp|sdwa)$", ""))
        .filter(word -> word.contains("_") && Opcodes.find(word).isPresent())
        .findFirst()
        .or(() -> part.map(Part::mnemonic))
        .map(this::tally)
        .ifPresent(
            tally -> {
              tally.refused.add(name + "\n" + part.map(Part::name).orElse(""));
              tally.blockedCases.add(name);
              tally.reasons.add(head.detail().lines().findFirst().orElse(""));
            });
  }

  private Tally tally(String mnemonic) {
    return tallies.computeIfAbsent(mnemonic, key -> new Tally());
  }

  /** Tries wrong parts alone, and returns the table. The engine must still be open. */
  public Conformance finish(RunResults run) {
    List<Entry> entries = new ArrayList<>(Threads.map(Opcodes.all(), Threads.cores(), this::entry));
    entries.sort(
        Comparator.comparing(Entry::status)
            .thenComparing(
                entry -> entry.example() == null ? Fault.INTEGER : entry.example().fault())
            .thenComparing(entry -> entry.status() == Status.MISSING ? -entry.blockedCases() : 0)
            .thenComparing(Entry::mnemonic));
    // An instruction that is right in parts of its own has only passed a wrong value on.
    List<Example> left = new ArrayList<>(unexplained);
    tallies.values().stream()
        .filter(tally -> !tally.rightParts.isEmpty())
        .forEach(tally -> left.addAll(tally.wholeCases));
    left.sort(GRAVEST_FIRST);
    return new Conformance(
        Conformance.FORMAT, run.head(), run.devices(), entries, left, notes(run, entries));
  }

  private static List<String> notes(RunResults run, List<Entry> entries) {
    List<String> notes = new ArrayList<>(run.notes());
    notes.addAll(Remarks.ofLimits(run));
    Map<String, Long> wrongByStanding =
        entries.stream()
            .filter(entry -> entry.status() == Status.WRONG)
            .collect(Collectors.groupingBy(Entry::standing, TreeMap::new, Collectors.counting()));
    if (!wrongByStanding.isEmpty()) {
      notes.add(
          wrongByStanding.entrySet().stream()
              .map(each -> each.getValue() + " " + each.getKey())
              .collect(
                  Collectors.joining(
                      ", ", "The rules that the wrong instructions are held to: ", ".")));
    }
    return notes;
  }

  private Entry entry(Opcode opcode) {
    Tally tally = tallies.getOrDefault(opcode.mnemonic(), new Tally());
    List<Example> ofCases = tally.rightParts.isEmpty() ? tally.wholeCases : List.of();
    Optional<Example> example =
        tally.suspects.stream()
            .flatMap(suspect -> suspect.alone().get().stream())
            .findFirst()
            .or(() -> tally.suspects.stream().map(Suspect::example).findFirst())
            .or(() -> ofCases.stream().min(GRAVEST_FIRST));
    tally.rightParts.removeAll(tally.wrong);
    int right = tally.rightParts.size() + tally.rightCases.size();
    Status unlessWrong =
        right > 0 ? Status.RIGHT : tally.refused.isEmpty() ? Status.UNTESTED : Status.MISSING;
    return new Entry(
        opcode.mnemonic(),
        example.isPresent() ? Status.WRONG : unlessWrong,
        right,
        tally.wrong.size() + ofCases.size(),
        tally.refused.size(),
        tally.blockedCases.size(),
        tally.reasons.isEmpty() ? "" : tally.reasons.first(),
        RuleStanding.of(opcode).kind().toString(),
        example.orElse(null));
  }
}
