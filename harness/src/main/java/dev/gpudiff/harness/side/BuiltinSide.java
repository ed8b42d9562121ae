package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.SwitchTerms;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.SideInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This build's own recompiler, with some switches thrown. */
public final class BuiltinSide implements RecompilerSide {
  private static final String NAME = "builtin";

  private final SideInfo info;
  private final Switches switches;
  private final Recompiler recompiler;

  private BuiltinSide(String name, Switches switches, @Nullable Revision revision) {
    info = new SideInfo(name, true, List.copyOf(switches.names()), revision);
    this.switches = switches;
    recompiler = new Recompiler(switches);
  }

  /**
   * Reads {@code builtin}, {@code builtin:none} or the like of {@code builtin:-one,+other}.
   *
   * @throws InputException if that is no side
   */
  public static BuiltinSide parse(String text) {
    return parse(text, Optional.empty());
  }

  static BuiltinSide parse(String text, Optional<Revision> revision) {
    return new BuiltinSide(text, switches(text), revision.orElse(null));
  }

  /** Returns the switches of a side that {@link #parse} takes. */
  public static Switches switches(String text) {
    if (text.equals(NAME)) {
      return Switches.defaults();
    }
    if (!text.startsWith(NAME + ":")) {
      throw new InputException(
          "unknown side '" + text + "': give builtin, builtin:none or builtin:-NAME,+NAME");
    }
    try {
      return SwitchTerms.parse(text.substring(NAME.length() + 1));
    } catch (IllegalArgumentException e) {
      throw new InputException("side '" + text + "': " + e.getMessage());
    }
  }

  @Override
  public SideInfo info() {
    return info;
  }

  @Override
  public Optional<String> fingerprint() {
    return Optional.of(NAME + info.switches());
  }

  @Override
  public Recompilation recompile(Case subject, DeviceProfile device) {
    return recompiler.recompile(RecompilerSide.request(subject, device));
  }

  /**
   * It notes which switches it asked for, so that throwing any other leaves the module standing.
   */
  @Override
  public Answer answer(Case subject, DeviceProfile device, Builder builder) {
    Map<String, Boolean> asked = new HashMap<>();
    Answer answer =
        builder.inProcess(
            () -> recompiler.recompileNoting(RecompilerSide.request(subject, device), asked));
    return new Answer(
        answer.made(),
        answer.seconds(),
        List.of(),
        Optional.of(new Basis(Basis.ANY_SWITCHES, asked)));
  }

  @Override
  public boolean sharesBasis(Basis basis) {
    return basis.side().equals(Basis.ANY_SWITCHES)
        ? basis.switches().entrySet().stream()
            .allMatch(asked -> info.switches().contains(asked.getKey()) == asked.getValue())
        : RecompilerSide.super.sharesBasis(basis);
  }

  @Override
  public Optional<Switches> usersSwitches() {
    return Optional.of(switches);
  }

  @Override
  public Map<String, String> listings(Case subject, DeviceProfile device) {
    return recompiler.listings(RecompilerSide.request(subject, device));
  }
}
