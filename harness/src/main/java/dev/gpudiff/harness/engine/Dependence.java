package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Precedent.Basis;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.harness.side.Side;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.SideInfo;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds what one module depends on in its side. The built-in recompiler tells which switches it
 * asked for, so that throwing any other leaves the module standing; of another side, all counts.
 */
final class Dependence {
  private static final String ANY_BUILTIN = "builtin, with any other switches";

  private final Side side;
  private volatile Optional<Basis> basis;

  Dependence(Side side) {
    this.side = side;
    basis = side.fingerprint().map(whole -> new Basis(whole, Map.of()));
  }

  /** Returns whether a side would make the same module as the one that a basis is from. */
  static boolean holds(Basis basis, Side side) {
    if (side instanceof BuiltinSide && basis.side().equals(ANY_BUILTIN)) {
      List<String> on = side.info().switches();
      return basis.switches().entrySet().stream()
          .allMatch(asked -> on.contains(asked.getKey()) == asked.getValue());
    }
    return side.fingerprint().filter(basis.side()::equals).isPresent();
  }

  /** Returns the side through which to make the module. */
  Side watched() {
    return side instanceof BuiltinSide builtin ? new Watched(builtin) : side;
  }

  /** Returns the basis of the module once it is made, unless the side cannot be identified. */
  Optional<Basis> basis() {
    return basis;
  }

  private final class Watched implements Side {
    private final BuiltinSide builtin;

    Watched(BuiltinSide builtin) {
      this.builtin = builtin;
    }

    @Override
    public SideInfo info() {
      return builtin.info();
    }

    @Override
    public Optional<String> fingerprint() {
      return builtin.fingerprint();
    }

    @Override
    public Recompilation recompile(Case subject, DeviceProfile device) {
      Map<String, Boolean> asked = new HashMap<>();
      Recompilation made = builtin.recompileNoting(subject, device, asked);
      basis = Optional.of(new Basis(ANY_BUILTIN, asked));
      return made;
    }
  }
}
