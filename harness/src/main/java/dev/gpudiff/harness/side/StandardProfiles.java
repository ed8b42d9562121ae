package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Device profiles to recompile for when no device is at hand. */
public final class StandardProfiles {
  /**
   * One for each subgroup size. The narrowest is as poor as SwiftShader; the widest lack nothing.
   */
  public static final List<DeviceProfile> ALL =
      List.of(
          new DeviceProfile(
              4,
              256,
              32 << 10,
              Set.of(Feature.SUBGROUP_EXCHANGE, Feature.NEAREST_EVEN_ADD_MULTIPLY)),
          new DeviceProfile(8, 1024, 32 << 10, EnumSet.complementOf(EnumSet.of(Feature.FUSED_FMA))),
          new DeviceProfile(16, 1024, 64 << 10, Set.of(Feature.SUBGROUP_EXCHANGE)),
          new DeviceProfile(32, 1024, 48 << 10, EnumSet.allOf(Feature.class)),
          new DeviceProfile(64, 1024, 64 << 10, EnumSet.allOf(Feature.class)));

  private StandardProfiles() {}
}
