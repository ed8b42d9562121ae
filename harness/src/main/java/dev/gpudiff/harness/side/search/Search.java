package dev.gpudiff.harness.side.search;

import dev.gpudiff.harness.side.LayoutFit;
import dev.gpudiff.spirv.Instructions;
import dev.gpudiff.spirv.ModuleIndex;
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
import java.util.EnumMap;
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

  /** So many budgets go to a small change, and to any until it has run on steady data. */
  private static final int MORE_FOR_A_CHANGE = 4;

  private static final long STEPS_FOR_ONE_RUN = 3_000_000;
  private static final long STEPS_TO_TRY = 20_000;
  private static final int STEPS_TO_WRITE = 8;

  /**
   * It gives up after so many tries for each knob without news, or twice what the last news took.
   */
  private static final int PATIENCE_PER_KNOB = 20;

  private static final int MOST_PATIENCE = 600;

  private static final int KEPT_DIFFERENCES = 3;
  private static final int KEPT_HIDDEN = 12;

  /** A change is small if it leaves all but one block in so many as they were. */
  private static final int SMALL_CHANGE = 4;

  /** What every Vulkan device offers. */
  private static final int SURE_INVOCATIONS = 128;

  static final int SURE_SHARED_BYTES = 16 << 10;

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
      long seed,
      Allowance allowance) {}

  /** Says which differences the user allows. */
  public interface Allowance {
    /** Takes the index of one of the launch's buffers, and how each module left it. */
    boolean covers(int buffer, byte[] before, byte[] after);
  }

  private final Task task;
  private final int narrowest;
  private final Interpreter base;
  private final Optional<Interpreter> head;
  private final Random random;
  private final Schedule schedule;
  private final Map<Integer, Candidate> byWay = new TreeMap<>();
  private final Map<Integer, Candidate> byOutcome = new TreeMap<>();

  /** The best few that differ in each way. */
  private final Map<Candidate.Difference, List<Candidate>> differing =
      new EnumMap<>(Candidate.Difference.class);

  private List<Candidate> parents = List.of();
  private List<Trace> firstTraces = List.of();
  private long spent;
  private final boolean isSmallChange;

  private Search(Task task, int narrowest) {
    this.narrowest = narrowest;
    this.task = task;
    random = new Random(task.seed());
    schedule = new Schedule(random);
    isSmallChange =
        !task.altered().isEmpty()
            && task.altered().cardinality()
                <= Math.max(2, task.head().all(Spv.SpvOpLabel).count() / SMALL_CHANGE);
    base = new Interpreter(task.base());
    head =
        Optional.of(task.head())
            .filter(
                own ->
                    !Arrays.equals(
                        own.words(),
                        Instructions.FIRST,
                        own.words().length,
                        task.base().words(),
                        Instructions.FIRST,
                        task.base().words().length))
            .map(Interpreter::new);
  }

  /**
   * Returns the launches to dispatch; at least one.
   *
   * @throws NotInterpreted if a module is beyond the interpreter
   */
  public static List<Candidate> run(Task task) {
    Optional<Launch> wide = WideStart.of(task);
    return new Search(task, wide.isPresent() ? WideStart.NARROWEST : 1)
        .search(wide.orElse(task.start()));
  }

  private List<Candidate> search(Launch first) {
    Candidate start = attempt(first, BUDGET / 16, true).orElseThrow();
    if (task.knobs().stream().noneMatch(knob -> knob.isParameter() || knob.isArray())) {
      return List.of(start);
    }
    boolean isLong = start.steps() > STEPS_FOR_ONE_RUN;
    boolean mayShrink = task.knobs().stream().anyMatch(knob -> knob.source() == Knob.GROUPS);
    Candidate root =
        isLong && mayShrink
            ? attempt(first.withGroups(List.of(1, 1, 1)), BUDGET / 16, true).orElse(start)
            : start;
    long limit =
        Math.max(STEPS_FOR_ONE_RUN, root.grade() == Candidate.Grade.CUT_OFF ? 0 : root.steps());
    Specializable constants = Specializable.of(task.base());
    Mutator mutator =
        new Mutator(
            random,
            new Numbers(random, List.of(task.base(), task.head())),
            task.knobs(),
            constants.axes());
    Map<Integer, Integer> defaults = constants.defaults();
    int lastNews = 0;
    long reached = progress();
    for (int tries = 0; goesOn(tries, lastNews); tries++) {
      Candidate parent = parent(root);
      Draft draft = new Draft(parent.launch(), defaults);
      mutator.change(
          draft,
          parent,
          new Draft(parent(root).launch(), defaults),
          () -> schedule.aim(parent.compared(), byOutcome::containsKey));
      long spentBefore = spent;
      spent += STEPS_TO_TRY + draft.writes() * STEPS_TO_WRITE;
      List<Candidate> known = parents;
      attempt(constants.tamed(draft.launch(), first), limit, false);
      schedule.charge(parent, spent - spentBefore);
      long before = reached;
      reached = parents == known ? reached : progress();
      lastNews = reached > before ? tries : lastNews;
    }
    long end = spent + BUDGET / 4;
    return new Selection(
            parents,
            differing.values().stream().flatMap(List::stream).toList(),
            task.altered(),
            CompileCost.of(task.base()),
            launch -> spent < end ? attempt(launch, limit, true) : Optional.empty())
        .of(start, task.keepsStart());
  }

  private boolean goesOn(int tries, int lastNews) {
    List<Candidate> gross = differing(Candidate.Difference.GROSS);
    if (gross.size() == KEPT_DIFFERENCES && gross.get(0).grade() == Candidate.Grade.SOUND) {
      return false;
    }
    int patience =
        Math.max(
            lastNews + Math.min(MOST_PATIENCE, PATIENCE_PER_KNOB * task.knobs().size()),
            3 * lastNews);
    if (!task.altered().isEmpty()
        && parents.stream().noneMatch(each -> each.isSteady() && each.tellsOf(task.altered()))) {
      return spent < MORE_FOR_A_CHANGE * BUDGET && tries < 2 * MORE_FOR_A_CHANGE * patience;
    }
    int effort =
        isSmallChange
                && Stream.concat(gross.stream(), differing(Candidate.Difference.BY_CHANCE).stream())
                    .noneMatch(Candidate::isSteady)
            ? MORE_FOR_A_CHANGE
            : 1;
    return spent < effort * BUDGET && tries < effort * patience;
  }

  private List<Candidate> differing(Candidate.Difference way) {
    return differing.computeIfAbsent(way, unused -> new ArrayList<>());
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

  /**
   * Favours launches on which the modules went apart, and those that run altered code and write.
   */
  private Candidate parent(Candidate start) {
    if (parents.isEmpty() || random.nextInt(16) == 0) {
      return start;
    }
    List<Candidate> near = differing(Candidate.Difference.HIDDEN);
    if (!near.isEmpty() && random.nextInt(3) == 0) {
      return near.get(random.nextInt(near.size()));
    }
    Candidate one = schedule.leastSpentOn(parents);
    Candidate other = schedule.leastSpentOn(parents);
    Comparator<Candidate> liking =
        random.nextBoolean()
            ? Candidate.BEST_FIRST
            : Comparator.comparing(each -> !each.tellsOf(task.altered()));
    return liking.compare(one, other) <= 0 ? one : other;
  }

  /**
   * Tries a launch, unless it makes workgroups that a device might not take.
   *
   * @param mayBeChosen whether its grade must be sure even if it reaches nothing new
   */
  private Optional<Candidate> attempt(Launch launch, long limit, boolean mayBeChosen) {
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
    Candidate candidate = Candidate.of(launch, before, after, task.allowance(), isSmallChange);
    if (candidate.difference() == Candidate.Difference.HIDDEN && candidate.writes()) {
      keepHidden(candidate);
    }
    boolean probes =
        isSmallChange
            && candidate.isSteady()
            && candidate.tellsOf(task.altered())
            && random.nextInt(8) == 0;
    if (candidate.isSteady()
        && (mayBeChosen
            || isNews(candidate)
            || probes
                && head.stream()
                    .anyMatch(
                        own ->
                            !after.agreesWith(
                                run(own, ofHead, headLimit, Chance.LARGE_GARBAGE))))) {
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

  /** The worse of two makes room, so that the kept ones drift and do not settle on one spot. */
  private void keepHidden(Candidate candidate) {
    List<Candidate> near = differing(Candidate.Difference.HIDDEN);
    int place = random.nextInt(KEPT_HIDDEN);
    if (place >= near.size()) {
      near.add(candidate);
    } else if (candidate.grade().compareTo(near.get(place).grade()) <= 0) {
      near.set(place, candidate);
    }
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
            && size.get(0) >= narrowest
            && size.get(2) <= LayoutFit.DEEPEST_WORKGROUP;
    return (size.equals(first.workgroup()) || isSmall)
        && trace.sharedBytes() <= Math.max(SURE_SHARED_BYTES, first.sharedBytes());
  }

  private boolean isNews(Candidate candidate) {
    List<Candidate> alike = differing(candidate.difference());
    return candidate.ways().stream().anyMatch(way -> beats(candidate, byWay.get(way)))
        || candidate.outcomes().stream().anyMatch(each -> beats(candidate, byOutcome.get(each)))
        || shapes(candidate).anyMatch(way -> beats(candidate, byWay.get(way)))
        || candidate.differs()
            && (alike.size() < KEPT_DIFFERENCES
                || beats(candidate, alike.get(KEPT_DIFFERENCES - 1)));
  }

  /** Returns ways below 0: into the module, which may have no branch, and with several groups. */
  private static IntStream shapes(Candidate candidate) {
    List<Integer> groups = candidate.launch().groups();
    return IntStream.concat(
        IntStream.of(-1),
        IntStream.range(0, groups.size())
            .filter(axis -> groups.get(axis) > 1)
            .map(axis -> -2 - axis));
  }

  private static boolean beats(Candidate candidate, @Nullable Candidate holder) {
    return holder == null || Candidate.BEST_FIRST.compare(candidate, holder) < 0;
  }

  private void keep(Candidate candidate) {
    BinaryOperator<Candidate> better = BinaryOperator.minBy(Candidate.BEST_FIRST);
    IntStream.concat(shapes(candidate), candidate.ways().stream())
        .forEach(way -> byWay.merge(way, candidate, better));
    candidate.outcomes().stream().forEach(each -> byOutcome.merge(each, candidate, better));
    if (candidate.differs()) {
      List<Candidate> alike = differing(candidate.difference());
      alike.add(candidate);
      alike.sort(Candidate.BEST_FIRST);
      alike.subList(Math.min(KEPT_DIFFERENCES, alike.size()), alike.size()).clear();
    }
    Set<Candidate> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    parents =
        Stream.concat(differing.values().stream(), Stream.of(byWay.values(), byOutcome.values()))
            .flatMap(Collection::stream)
            .filter(seen::add)
            .toList();
    schedule.retain(parents);
  }
}
