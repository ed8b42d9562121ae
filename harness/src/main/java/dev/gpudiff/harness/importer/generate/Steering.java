package dev.gpudiff.harness.importer.generate;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.format.CaseSource;
import dev.gpudiff.cases.generate.Acceptor;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.cases.generate.Theme;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Generates cases in which one change fires. It knows nothing of any change: a few trial programs
 * of each theme show where it fires most, and a draw in which it does not is dropped.
 */
public final class Steering {
  private static final int TRIALS_OF_A_THEME = 4;

  /** Some changes act only on long programs, so the trials grow until it fires. */
  private static final List<Integer> TRIAL_SCALES = List.of(1, 4, 16);

  private static final long TRIAL_SEED = -1;

  /** A device on which every change can act. */
  private static final DeviceProfile DEVICE =
      StandardProfiles.ALL.get(StandardProfiles.ALL.size() - 1);

  private final String change;
  private final Recompiler on;
  private final Recompiler off;
  private final Generator generator;

  /**
   * Runs the trials.
   *
   * @throws InputException if there is no such change, or it fires in none of them
   */
  public Steering(String change, long seed, int length, Acceptor acceptor) {
    this.change = change;
    try {
      on = new Recompiler(Switches.defaults().with(change, true));
      off = new Recompiler(Switches.defaults().with(change, false));
    } catch (IllegalArgumentException e) {
      throw new InputException("--change: " + e.getMessage());
    }
    generator = steered(seed, length).within(acceptor);
  }

  /** Returns a case, numbered from 0, whose module the change alters. */
  public CaseSource.Text generate(int number) {
    return generator.generate(number, this::fires).orElseThrow(this::tooRare);
  }

  private Generator steered(long seed, int length) {
    for (int scale : TRIAL_SCALES) {
      int scaled = Math.min(scale * length, Generator.LONGEST);
      Map<Theme, Long> hits = new EnumMap<>(Theme.class);
      for (Theme theme : Theme.values()) {
        hits.put(theme, hits(new Generator(TRIAL_SEED, scaled).focusedOn(List.of(theme)), theme));
      }
      long most = Collections.max(hits.values());
      if (most > 0) {
        hits.values().removeIf(count -> 2 * count < most);
        return new Generator(seed, scaled).focusedOn(List.copyOf(hits.keySet()));
      }
    }
    throw tooRare();
  }

  private long hits(Generator trials, Theme theme) {
    return IntStream.range(0, TRIALS_OF_A_THEME)
        .mapToObj(trial -> trials.generate(TRIALS_OF_A_THEME * theme.ordinal() + trial).load())
        .filter(this::fires)
        .count();
  }

  private boolean fires(Case subject) {
    Request request = RecompilerSide.request(subject, DEVICE);
    return on.recompile(request) instanceof Recompilation.Compiled with
        && with.rewrites().stream()
            .anyMatch(rewrite -> (rewrite.rule() + "/").startsWith(change + "/"))
        && !(off.recompile(request) instanceof Recompilation.Compiled without
            && Arrays.equals(with.spirv(), without.spirv()));
  }

  private InputException tooRare() {
    return new InputException(
        "'"
            + change
            + "' fires too rarely in random programs; try another --length, or write a case for it");
  }
}
