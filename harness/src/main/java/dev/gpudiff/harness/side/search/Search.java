package dev.gpudiff.harness.side.search;

import dev.gpudiff.harness.side.LayoutFit;
import dev.gpudiff.spirv.Annotations;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.interpret.Chance;
import dev.gpudiff.spirv.interpret.Interpreter;
import dev.gpudiff.spirv.interpret.Launch;
import dev.gpudiff.spirv.interpret.NotInterpreted;
import dev.gpudiff.spirv.interpret.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.util.spvc.Spv;

/**
 * Mutates launches, and keeps for each thing that can be reached the best launch that reaches it:
 * an edge, an outcome of a comparison, or a difference between the modules.
 */
public final class Search {
  private static final long BUDGET = 400_000_000;

  /** Until altered code has run on steady data, it may spend so many budgets. */
  private static final int MORE_FOR_A_CHANGE = 4;

  private static final long STEPS_FOR_ONE_RUN = 3_000_000;
  private static final long STEPS_TO_TRY = 20_000;
  private static final int STEPS_TO_WRITE = 8;

  /** It gives up after so many tries without news, or twice as many as the last news took. */
  private static final int PATIENCE = 600;

  private static final int KEPT_DIFFERENCES = 3;

  /** What every Vulkan device offers. */
  private static final int SURE_INVOCATIONS = 128;

  private static final int SURE_SHARED_BYTES = 16 << 10;

  /**
   * What is to be searched.
   *
   * @param start base's launch with the default inputs
   * @param headGroups head's, where its workgroups have another size; their sizes then stay
   * @param altered those blocks of head that base lacks
   * @param knobs none, to try {@code start} alone
   * @param keepsStart whether the user gave some of {@code start}, so that it must be dispatched
   */
  public record Task(
      ModuleIndex base,
      ModuleIndex head,
      Launch start,
      Optional<List<Integer>> headGroups,
      BitSet altered,
      List<Knob> knobs,
      boolean keepsStart,
      long seed) {}

  private final Task task;
  private final Interpreter base;
  private final Optional<Interpreter> head;
  private final Random random;
  private final Map<Integer, Candidate> byWay = new TreeMap<>();
  private final Map<Integer, Candidate> byOutcome = new TreeMap<>();
  private final List<Candidate> differing = new ArrayList<>();
  private List<Candidate> parents = List.of();
  private List<Trace> firstTraces = List.of();
  private long spent;

  private Search(Task task) {
    this.task = task;
    random = new Random(task.seed());
    base = new Interpreter(task.base());
    head =
        Optional.of(task.head())
            .filter(own -> !Arrays.equals(own.words(), task.base().words()))
            .map(Interpreter::new);
  }

  /**
   * Returns the launches to dispatch; at least one.
   *
   * @throws NotInterpreted if a module is beyond the interpreter
   */
  public static List<Candidate> run(Task task) {
    return new Search(task).search();
  }

  private List<Candidate> search() {
    Candidate start = attempt(task.start(), BUDGET / 16).orElseThrow();
    boolean isLong = start.steps() > STEPS_FOR_ONE_RUN;
    boolean mayShrink = task.knobs().stream().anyMatch(knob -> knob.source() == Knob.GROUPS);
    Candidate root =
        isLong && mayShrink
            ? attempt(task.start().withGroups(List.of(1, 1, 1)), BUDGET / 16).orElse(start)
            : start;
    long limit =
        Math.max(STEPS_FOR_ONE_RUN, root.grade() == Candidate.Grade.CUT_OFF ? 0 : root.steps());
    Mutator mutator =
        new Mutator(random, new Numbers(random, List.of(task.base(), task.head())), task.knobs());
    Map<Integer, Integer> defaults = defaults(task.base());
    int lastNews = 0;
    long reached = progress();
    for (int tries = 0; goesOn(tries, lastNews); tries++) {
      Candidate parent = parent(root);
      Draft draft = new Draft(parent.launch(), defaults);
      mutator.change(draft, parent);
      spent += STEPS_TO_TRY + draft.writes() * STEPS_TO_WRITE;
      attempt(draft.launch(), limit);
      long before = reached;
      reached = progress();
      lastNews = reached > before ? tries : lastNews;
    }
    return new Selection(parents, differing, task.altered()).of(start, task.keepsStart());
  }

  private boolean goesOn(int tries, int lastNews) {
    if (task.knobs().stream().noneMatch(knob -> knob.isParameter() || knob.isArray())
        || differing.size() == KEPT_DIFFERENCES
            && differing.get(0).grade() == Candidate.Grade.SOUND) {
      return false;
    }
    if (!task.altered().isEmpty()
        && parents.stream().noneMatch(each -> each.isSteady() && each.tellsOf(task.altered()))) {
      return spent < MORE_FOR_A_CHANGE * BUDGET;
    }
    return spent < BUDGET && tries < Math.max(lastNews + PATIENCE, 3 * lastNews);
  }

  private long progress() {
    return byOutcome.size()
        + byWay.values().stream()
            .mapToLong(
                each ->
                    2L * (Candidate.Grade.values().length - each.grade().ordinal())
                        + (each.writes() ? 1 : 0))
            .sum();
  }

  /** Of two, prefers one that runs altered code and writes, and else the better or the cheaper. */
  private Candidate parent(Candidate start) {
    if (parents.isEmpty() || random.nextInt(16) == 0) {
      return start;
    }
    Comparator<Candidate> liking =
        switch (random.nextInt(4)) {
          case 0 -> Comparator.comparingLong(Candidate::steps);
          case 1 -> Candidate.BEST_FIRST;
          default -> Comparator.comparing(each -> !each.tellsOf(task.altered()));
        };
    Candidate one = parents.get(random.nextInt(parents.size()));
    Candidate other = parents.get(random.nextInt(parents.size()));
    return liking.compare(one, other) <= 0 ? one : other;
  }

  /** Tries a launch, unless it makes workgroups that a device might not take. */
  private Optional<Candidate> attempt(Launch launch, long limit) {
    Trace before = run(base, launch, limit, Chance.USUAL);
    boolean isFirst = firstTraces.isEmpty();
    if (!isFirst && !(before.ended() && fits(before, firstTraces.get(0)))) {
      return Optional.empty();
    }
    Launch ofHead = task.headGroups().map(launch::withGroups).orElse(launch);
    long headLimit = 4 * before.steps() + STEPS_FOR_ONE_RUN;
    Trace after = head.map(own -> run(own, ofHead, headLimit, Chance.USUAL)).orElse(before);
    if (isFirst) {
      firstTraces = List.of(before, after);
    } else if (!fits(after, firstTraces.get(1))) {
      return Optional.empty();
    }
    Candidate candidate = Candidate.of(launch, before, after);
    if (candidate.isSteady() && (isFirst || isNews(candidate))) {
      candidate =
          candidate.after(
              isSteady(base, launch, 2 * limit, before),
              head.stream().allMatch(own -> isSteady(own, ofHead, headLimit, after)));
    }
    if (before.ended() && isNews(candidate)) {
      keep(candidate);
    }
    return Optional.of(candidate);
  }

  private boolean isSteady(Interpreter module, Launch launch, long limit, Trace usual) {
    return Stream.of(Chance.LARGE_GARBAGE, Chance.SMALL_GARBAGE)
        .allMatch(chance -> usual.agreesWith(run(module, launch, limit, chance)));
  }

  private Trace run(Interpreter module, Launch launch, long limit, Chance chance) {
    Trace trace = module.run(launch, limit, chance);
    spent += trace.steps();
    return trace;
  }

  private boolean fits(Trace trace, Trace first) {
    List<Integer> size = trace.workgroup();
    boolean isSmall =
        !size.isEmpty()
            && task.headGroups().isEmpty()
            && size.get(0) * size.get(1) * size.get(2) <= SURE_INVOCATIONS
            && size.get(2) <= LayoutFit.DEEPEST_WORKGROUP;
    return (size.equals(first.workgroup()) || isSmall)
        && trace.sharedBytes() <= Math.max(SURE_SHARED_BYTES, first.sharedBytes());
  }

  private boolean isNews(Candidate candidate) {
    return candidate.ways().stream().anyMatch(way -> beats(candidate, byWay.get(way)))
        || candidate.outcomes().stream().anyMatch(each -> beats(candidate, byOutcome.get(each)))
        || beats(candidate, byWay.get(-1))
        || candidate.differs()
            && (differing.size() < KEPT_DIFFERENCES
                || beats(candidate, differing.get(KEPT_DIFFERENCES - 1)));
  }

  private static boolean beats(Candidate candidate, @Nullable Candidate holder) {
    return holder == null || Candidate.BEST_FIRST.compare(candidate, holder) < 0;
  }

  private void keep(Candidate candidate) {
    BinaryOperator<Candidate> better = BinaryOperator.minBy(Candidate.BEST_FIRST);
    // Way -1 is into the module, which may have no branch.
    IntStream.concat(IntStream.of(-1), candidate.ways().stream())
        .forEach(way -> byWay.merge(way, candidate, better));
    candidate.outcomes().stream().forEach(each -> byOutcome.merge(each, candidate, better));
    if (candidate.differs()) {
      differing.add(candidate);
      differing.sort(Candidate.BEST_FIRST);
      differing.subList(Math.min(KEPT_DIFFERENCES, differing.size()), differing.size()).clear();
    }
    Set<Candidate> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    parents =
        Stream.of(differing, byWay.values(), byOutcome.values())
            .flatMap(Collection::stream)
            .filter(seen::add)
            .toList();
  }

  private static Map<Integer, Integer> defaults(ModuleIndex module) {
    Annotations annotations = new Annotations(module);
    Map<Integer, Integer> defaults = new HashMap<>();
    for (Statement each : module.statements()) {
      int flag = each.is(Spv.SpvOpSpecConstantTrue) ? 1 : 0;
      annotations
          .of(each.id(), Spv.SpvDecorationSpecId)
          .ifPresent(
              id -> defaults.put(id, each.is(Spv.SpvOpSpecConstant) ? each.operand(0) : flag));
    }
    return defaults;
  }
}
