package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.recompiler.api.DeviceProfile;
import dev.gpudiff.recompiler.api.Recompilation;
import dev.gpudiff.results.SideInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** This build's own recompiler, with some switches thrown. */
public final class BuiltinSide implements Side {
  private static final String NAME = "builtin";

  private final SideInfo info;
  private final Recompiler recompiler;

  private BuiltinSide(String name, Switches switches) {
    info = new SideInfo(name, true, List.copyOf(switches.names()));
    recompiler = new Recompiler(switches);
  }

  /**
   * Reads {@code builtin}, {@code builtin:none} or the like of {@code builtin:-one,+other}.
   *
   * @throws InputException if that is no side
   */
  public static Side parse(String text) {
    if (text.equals(NAME)) {
      return new BuiltinSide(text, Switches.defaults());
    }
    if (!text.startsWith(NAME + ":")) {
      throw new InputException(
          "unknown side '" + text + "': give builtin, builtin:none or builtin:-NAME,+NAME");
    }
    List<String> terms = List.of(text.substring(NAME.length() + 1).split(",", -1));
    boolean fromNone = terms.get(0).equals("none");
    Switches switches = fromNone ? Switches.none() : Switches.defaults();
    for (String term : terms.subList(fromNone ? 1 : 0, terms.size())) {
      if (!term.matches("[-+].+")) {
        throw new InputException(
            "side '"
                + text
                + "': '"
                + term
                + "' must be +NAME or -NAME; 'gpudiff changes' lists the names");
      }
      try {
        switches = switches.with(term.substring(1), term.startsWith("+"));
      } catch (IllegalArgumentException e) {
        throw new InputException("side '" + text + "': " + e.getMessage());
      }
    }
    return new BuiltinSide(text, switches);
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

  @Override
  public Map<String, String> listings(Case subject, DeviceProfile device) {
    return recompiler.listings(Side.request(subject, device));
  }
}
