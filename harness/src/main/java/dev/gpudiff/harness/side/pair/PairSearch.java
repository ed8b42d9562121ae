package dev.gpudiff.harness.side.pair;

import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.side.search.Candidate;
import dev.gpudiff.harness.side.search.Knob;
import dev.gpudiff.harness.side.search.Search;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.interpret.Blocks;
import dev.gpudiff.spirv.interpret.NotInterpreted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes a pair into a task for the search, and what that finds into pairs with other inputs. */
final class PairSearch {
  /** What undefined values are given in turn, where only head's result rests on them. */
  private static final List<Integer> UNDEFINED = List.of(3, 1_245_006_955);

  private final ModulePair pair;
  private final DataSet data;
  private final ModuleIndex base;
  private final ModuleIndex head;

  private PairSearch(ModulePair pair) {
    this.pair = pair;
    data = pair.data();
    base = new ModuleIndex(data.modules().get(0).spirv());
    head = new ModuleIndex(data.modules().get(1).spirv());
  }

  /** Takes a pair on each combination of the values that its side file lists. */
  static InputSets of(List<ModulePair> combinations) {
    Optional<PairSearch> any =
        combinations.stream().filter(ModulePair::isWhole).findFirst().map(PairSearch::new);
    if (any.isEmpty()) {
      return InputSets.only(combinations.get(0));
    }
    Blocks blocks = new Blocks(any.get().head);
    BitSet altered = blocks.alteredFrom(new Blocks(any.get().base));
    List<InputSets.Entry> sets = new ArrayList<>();
    for (ModulePair each : combinations) {
      sets.addAll(
          each.isWhole()
              ? new PairSearch(each).sets(altered)
              : List.of(InputSets.Entry.unfollowed(each, "a module cannot run")));
    }
    return new InputSets(
        sets, Optional.of(new InputSets.Code(blocks.reachable(), altered, blocks::name)));
  }

  /** Returns how surely equivalent modules give the same bytes on a pair's own inputs. */
  static Candidate.Grade grade(ModulePair pair) {
    try {
      return new PairSearch(pair).search(new BitSet(), List.of()).get(0).grade();
    } catch (NotInterpreted e) {
      return Candidate.Grade.CUT_OFF;
    }
  }

  private List<InputSets.Entry> sets(BitSet altered) {
    List<Candidate> found;
    try {
      found = search(altered, data.inputs().allowsSearch() ? Knobs.of(data) : List.of());
    } catch (NotInterpreted e) {
      return List.of(InputSets.Entry.unfollowed(pair, "gpudiff does not follow " + e.getMessage()));
    }
    List<InputSets.Entry> sets = new ArrayList<>();
    found.forEach(each -> entry(each, 0).ifPresent(sets::add));
    if (data.inputs().allowsSearch() && data.inputs().undefined() == 0) {
      found.stream()
          .filter(Candidate::onlyHeadIsLoose)
          .limit(1)
          .forEach(each -> UNDEFINED.forEach(number -> entry(each, number).ifPresent(sets::add)));
    }
    return sets.isEmpty()
        ? List.of(
            InputSets.Entry.unfollowed(pair, "its sizes depend on its specialization constants"))
        : sets;
  }

  private List<Candidate> search(BitSet altered, List<Knob> knobs) {
    PlainModule second = data.modules().get(1);
    return Search.run(
        new Search.Task(
            base,
            head,
            pair.launch(),
            Optional.of(data.groupCounts(second))
                .filter(groups -> !data.modules().get(0).workgroup().equals(second.workgroup())),
            altered,
            knobs,
            !data.inputs().equals(Inputs.NONE),
            data.inputs().seed(),
            this::tolerates));
  }

  private boolean tolerates(int index, byte[] before, byte[] after) {
    if (index >= data.buffers().size()) {
      return false;
    }
    DataSet.Buffer buffer = data.buffers().get(index);
    return buffer
        .tolerance()
        .map(node -> RoundingAllowance.stated(buffer, node).excused(buffer, before, after))
        .filter(
            near ->
                IntStream.range(0, before.length)
                    .allMatch(at -> before[at] == after[at] || near.get(at)))
        .isPresent();
  }

  private Optional<InputSets.Entry> entry(Candidate set, int undefined) {
    return pair.with(
            set.launch(), undefined, set.grade() == Candidate.Grade.UNSTEADY && !set.differs())
        .map(
            subject ->
                new InputSets.Entry(
                    subject,
                    set.blocks(),
                    set.grade() == Candidate.Grade.CUT_OFF
                        ? "the dispatch is too long to follow"
                        : "",
                    undefined == 0
                        ? ""
                        : "head's result rests on an undefined value, such as an uninitialised variable; both modules ran with "
                            + undefined
                            + " for all such"));
  }
}
