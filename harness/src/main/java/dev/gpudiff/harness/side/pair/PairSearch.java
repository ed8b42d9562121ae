package dev.gpudiff.harness.side.pair;

import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.harness.side.search.Candidate;
import dev.gpudiff.harness.side.search.Search;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.interpret.Blocks;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.NotInterpreted;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Makes a pair into a task for the search, and what that finds into pairs with other inputs. */
record PairSearch(ModulePair pair, PlainModule base, PlainModule head, Inputs inputs) {
  InputSets run() throws CannotRun {
    DataSet data = new DataSet(List.of(base, head), inputs);
    ModuleIndex before = new ModuleIndex(base.spirv());
    ModuleIndex after = new ModuleIndex(head.spirv());
    Blocks blocks = new Blocks(after);
    BitSet altered = blocks.alteredFrom(new Blocks(before));
    Launch start = data.launch(base);
    List<Candidate> found;
    try {
      found =
          Search.run(
              new Search.Task(
                  before,
                  after,
                  start,
                  Optional.of(data.groupCounts(head))
                      .filter(groups -> !base.workgroup().equals(head.workgroup())),
                  altered,
                  inputs.allowsSearch() ? Knobs.of(data, base, head, inputs) : List.of(),
                  !inputs.equals(Inputs.NONE),
                  inputs.seed()));
    } catch (NotInterpreted e) {
      return InputSets.unmeasured(pair, "gpudiff does not follow " + e.getMessage());
    }
    if (found.stream().allMatch(each -> each.grade() == Candidate.Grade.CUT_OFF)) {
      return InputSets.unmeasured(pair, "the dispatch is too long to follow");
    }
    List<InputSets.Entry> sets = new ArrayList<>();
    for (Candidate each : found) {
      with(data, each)
          .ifPresent(
              subject ->
                  sets.add(
                      new InputSets.Entry(
                          subject,
                          each.blocks(),
                          each.grade() == Candidate.Grade.CUT_OFF,
                          () -> SideFileText.of(data, start, each.launch(), base, head, inputs))));
    }
    return sets.isEmpty()
        ? InputSets.unmeasured(pair, "its sizes depend on its specialization constants")
        : new InputSets(sets, blocks.reachable(), altered, blocks::name, "");
  }

  /** Returns nothing if a specialization makes a module take more than the buffers hold. */
  private Optional<ModulePair> with(DataSet data, Candidate set) {
    Launch launch = set.launch();
    try {
      PlainModule first = base.specialized(launch.specialization());
      PlainModule second = head.specialized(launch.specialization());
      return Optional.of(data.with(List.of(first, second), launch))
          .filter(DataSet::holdsEveryBlock)
          .map(
              other ->
                  pair.with(
                      other,
                      first,
                      second,
                      set.grade() == Candidate.Grade.UNSTEADY && !set.differs()));
    } catch (CannotRun e) {
      return Optional.empty();
    }
  }
}
