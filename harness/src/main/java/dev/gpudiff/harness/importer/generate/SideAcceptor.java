package dev.gpudiff.harness.importer.generate;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.generate.Acceptor;
import dev.gpudiff.harness.engine.Declarations;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.Mismatch;
import dev.gpudiff.results.SideResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Accepts what some sides accept, on a device with every feature and subgroups as wide as the wave.
 * A crash or an invalid module is no refusal: it is what a run is meant to find.
 */
public record SideAcceptor(List<RecompilerSide> sides, Builder builder) implements Acceptor {
  @Override
  public Optional<Refusal> refusal(Case subject) {
    DeviceProfile device =
        StandardProfiles.ALL.stream()
            .filter(profile -> profile.subgroupSize() == subject.program().waveSize())
            .findFirst()
            .orElseThrow();
    for (RecompilerSide side : sides) {
      Optional<Build> declined = Declarations.refusal(side.limits(), subject, device);
      if (declined.isPresent()) {
        return Optional.of(
            new Refusal(side.info().name() + ": " + declined.get().result().detail(), Set.of()));
      }
      if (builder.build(side, subject, device) instanceof Build.Missing missing
          && missing.result().state() == SideResult.State.UNSUPPORTED) {
        return Optional.of(
            new Refusal(
                side.info().name() + ": " + missing.result().detail(), blamed(subject, missing)));
      }
    }
    return Optional.empty();
  }

  /** A side that gives no offset may still name the instruction in its reason. */
  private static Set<String> blamed(Case subject, Build.Missing refusal) {
    List<String> words = List.of(refusal.result().detail().toLowerCase(Locale.ROOT).split("\\W+"));
    return GuestCode.reachable(subject.program()).stream()
        .filter(
            line ->
                refusal.offset().isPresent()
                    ? line.address() == refusal.offset().getAsInt()
                    : GuestCode.mnemonicAt(subject.program(), line.address())
                        .filter(words::contains)
                        .isPresent())
        .map(Mismatch.Line::text)
        .collect(Collectors.toSet());
  }
}
