package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.SwitchTerms;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.Revision;
import dev.gpudiff.results.SideInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** This build's own recompiler, with some switches thrown. */
public final class BuiltinSide implements Side {
  private static final String NAME = "builtin";

  private final SideInfo info;
  private final Recompiler recompiler;

  private BuiltinSide(String name, Switches switches, @Nullable Revision revision) {
    info = new SideInfo(name, true, List.copyOf(switches.names()), revision);
    recompiler = new Recompiler(switches);
  }

  /**
   * Reads {@code builtin}, {@code builtin:none} or the like of {@code builtin:-one,+other}.
   *
   * @throws InputException if that is no side
   */
  public static Side parse(String text) {
    return parse(text, Optional.empty());
  }

  static Side parse(String text, Optional<Revision> revision) {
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
    return recompiler.recompile(Side.request(subject, device));
  }

  /** Recompiles, and notes the setting of each switch on which the answer depends. */
  public Recompilation recompileNoting(
      Case subject, DeviceProfile device, Map<String, Boolean> asked) {
    return recompiler.recompileNoting(Side.request(subject, device), asked);
  }

  @Override
  public Map<String, String> listings(Case subject, DeviceProfile device) {
    return recompiler.listings(Side.request(subject, device));
  }
}
