package dev.gpudiff.cases.generate;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A series of random cases. Each is a function of the seed, its number and the settings alone, on
 * any machine. Threads may share one.
 */
public final class Generator {
  /** Short, since a driver's compiler takes most of the time that a case costs. */
  public static final int DEFAULT_LENGTH = 20;

  public static final int LONGEST = 20_000;

  private static final int MOST_DRAWS = 400;

  /** How often a theme in focus is drawn, for each time that another is. */
  private static final int FOCUS_WEIGHT = 6;

  private final long seed;
  private final int length;
  private final List<Theme> focus;
  private final Acceptor acceptor;

  /** Takes about how many instructions lie between a program's set-up and its last store. */
  public Generator(long seed, int length) {
    this(seed, length, List.of(), subject -> Optional.empty());
  }

  private Generator(long seed, int length, List<Theme> focus, Acceptor acceptor) {
    if (length < 1 || length > LONGEST) {
      throw new IllegalArgumentException("length " + length);
    }
    this.seed = seed;
    this.length = length;
    this.focus = focus;
    this.acceptor = acceptor;
  }

  /** Returns a generator each of whose programs is mostly of one of these themes. */
  public Generator focusedOn(List<Theme> themes) {
    return new Generator(seed, length, List.copyOf(themes), acceptor);
  }

  /** Returns a generator that writes only what is accepted. */
  public Generator within(Acceptor other) {
    return new Generator(seed, length, focus, other);
  }

  /** Returns a case of the series, numbered from 0. */
  public CaseSource.Text generate(int number) {
    return generate(number, subject -> true)
        .orElseThrow(
            () -> new IllegalStateException("no draw of " + name(number) + " is determined"));
  }

  /**
   * Returns the first draw of a case that passes a test, unless some hundreds fail it. A draw that
   * is refused is written again without the instructions to blame. No case learns from another, so
   * one form of an opcode that is refused does not cost the series all its forms.
   *
   * @throws InputException if every draw is refused
   */
  public Optional<CaseSource.Text> generate(int number, Predicate<Case> wanted) {
    List<String> reasons = new ArrayList<>();
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
      Set<String> avoided = new HashSet<>();
      CaseSource.Text source;
      Case subject;
      Optional<Acceptor.Refusal> refusal;
      do {
        source = draw(number, draw, avoided);
        subject = source.load();
        refusal = acceptor.refusal(subject);
      } while (refusal.isPresent()
          && avoided.addAll(refusal.get().instructions().stream().map(Draft::form).toList()));
      if (refusal.isPresent()) {
        reasons.add(refusal.get().reason());
      } else if (isDetermined(subject) && wanted.test(subject)) {
        return Optional.of(source);
      }
    }
    if (reasons.size() == MOST_DRAWS) {
      throw new InputException(
          "all %d draws of a program were refused, most often so: %s"
              .formatted(
                  MOST_DRAWS,
                  Collections.max(
                      reasons,
                      Comparator.comparingInt(reason -> Collections.frequency(reasons, reason)))));
    }
    return Optional.empty();
  }

  private CaseSource.Text draw(int number, int draw, Set<String> avoided) {
    Dice dice = new Dice(seed, number, draw);
    Draft draft = new Draft(dice, Shape.draw(dice), avoided);
    List<Theme> themes = themes(dice);
    new Composer(draft, themes).write(length, Scope.OUTERMOST);
    String about =
        themes.stream()
            .distinct()
            .map(theme -> theme.name().toLowerCase(Locale.ROOT).replace('_', ' '))
            .collect(Collectors.joining(", ", "A random program of ", "."));
    return new CaseSource.Text(name(number), draft.yaml(about));
  }

  private String name(int number) {
    return String.format(Locale.ROOT, "random-%d-%05d", seed, number);
  }

  private List<Theme> themes(Dice dice) {
    List<Theme> themes = new ArrayList<>();
    for (Theme theme : Theme.values()) {
      if (dice.percent(theme.percent())) {
        themes.add(theme);
      }
    }
    if (!focus.isEmpty()) {
      themes.addAll(Collections.nCopies(FOCUS_WEIGHT, dice.pick(focus)));
    }
    return themes.stream().allMatch(Theme::isControl) ? themes(dice) : themes;
  }

  /** Programs are determined by construction, but for approximations that straddle their cut. */
  private static boolean isDetermined(Case subject) {
    ReferenceResult result = Reference.run(subject);
    if (result instanceof ReferenceResult.Finished finished) {
      return finished.openBytes() == 0 && finished.faultsDetermined();
    }
    throw new IllegalStateException("the reference cannot run " + subject.name() + ": " + result);
  }
}
