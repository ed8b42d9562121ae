package dev.gpudiff.harness.engine;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.Labels;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a module relies on, for running it on a device that it was not made for. */
public final class Profiles {
  /** A module that counts on these still runs without them; at worst its bytes are wrong. */
  private static final Set<Feature> HABITS =
      Set.of(Feature.NEAREST_EVEN_ADD_MULTIPLY, Feature.FUSED_FMA);

  private static final Set<Feature> FOR_IMAGES =
      EnumSet.range(Feature.CUBE_ARRAYS, Feature.MIRROR_CLAMP);

  private Profiles() {}

  /** Returns something that a module's own profile promised, and another device does not offer. */
  public static Optional<String> unmet(DeviceProfile own, Layout layout, DeviceProfile offered) {
    if (layout.subgroupSize() != 0 && layout.subgroupSize() != offered.subgroupSize()) {
      return Optional.of("subgroups of " + layout.subgroupSize());
    }
    if (offered.maxInvocations() < own.maxInvocations()) {
      return Optional.of("workgroups of " + own.maxInvocations());
    }
    if (offered.maxSharedBytes() < own.maxSharedBytes()) {
      return Optional.of(own.maxSharedBytes() + " bytes of shared memory");
    }
    return own.features().stream()
        .filter(feature -> !offered.has(feature) && !HABITS.contains(feature))
        .filter(feature -> !layout.images().isEmpty() || !FOR_IMAGES.contains(feature))
        .sorted()
        .findFirst()
        .map(Labels::of);
  }

  /** Returns what two devices both offer, with the subgroup size of the first. */
  public static DeviceProfile common(DeviceProfile first, DeviceProfile second) {
    return new DeviceProfile(
        first.subgroupSize(),
        Math.min(first.maxInvocations(), second.maxInvocations()),
        Math.min(first.maxSharedBytes(), second.maxSharedBytes()),
        first.features().stream().filter(second::has).collect(Collectors.toUnmodifiableSet()));
  }
}
