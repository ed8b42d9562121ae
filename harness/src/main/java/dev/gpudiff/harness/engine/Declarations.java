package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** Keeps from a side the cases that it has declared beyond it. */
public final class Declarations {
  private static final Pattern FLOAT_MNEMONIC = Pattern.compile("^\\S+_f(16|32|64)");

  private Declarations() {}

  /** Returns the refusal that limits amount to, with the offset of the code that it is about. */
  public static Optional<Build> refusal(DeclaredLimits limits, Case guest, DeviceProfile device) {
    Program program = guest.program();
    if (limits.subgroupAsWave() && device.subgroupSize() != program.waveSize()) {
      return declined(
          "a subgroup as wide as the wave, and the device's has " + device.subgroupSize(), -1);
    }
    int mode = program.entry().floatMode().bits();
    if (limits.floatModes().isEmpty() || limits.floatModes().contains(mode)) {
      return Optional.empty();
    }
    return GuestCode.reachable(program).stream()
        .filter(line -> FLOAT_MNEMONIC.matcher(line.text()).find())
        .findFirst()
        .flatMap(line -> declined("other float modes than " + mode, line.address()));
  }

  private static Optional<Build> declined(String what, int offset) {
    SideResult result =
        SideResult.undispatched(State.UNSUPPORTED, DeclaredLimits.REFUSAL + what, null);
    return Optional.of(new Build.Missing(result, Optional.empty(), OptionalInt.of(offset)));
  }
}
