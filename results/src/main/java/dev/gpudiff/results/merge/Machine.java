package dev.gpudiff.results.merge;

import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Origin;
import dev.gpudiff.results.Platform;
import dev.gpudiff.results.Revision;
import java.util.List;

/**
 * What the pieces of one column have in common. A device's id is no part of it, since two machines
 * give one id to different GPUs, and two runs give different ids to one.
 *
 * @param commit head's, which differs between a batch and the commit that it contains
 * @param author of the comment, so that nobody answers for what another pasted
 */
record Machine(
    boolean pasted, List<Object> make, Platform platform, int twin, String commit, String author) {
  static Machine of(Origin origin) {
    Revision revision = origin.head().revision();
    return new Machine(
        origin.pasted(),
        make(origin.device()),
        origin.platform(),
        origin.twin(),
        revision == null ? "" : revision.commit(),
        origin.comment().author());
  }

  /**
   * Returns what tells one GPU and driver build from another. A software driver's name is left out:
   * it gives the host's vector width, and a CI service deals out shards to hosts of several kinds.
   */
  static List<Object> make(DeviceInfo device) {
    return List.of(
        device.kind(),
        device.kind() == DeviceInfo.Kind.REAL ? device.name() : "",
        device.driver(),
        device.driverVersion(),
        device.driverInfo(),
        device.vendorId(),
        device.deviceId(),
        device.pipelineCacheUuid());
  }

  /** Returns the same machine as a result file would give it. */
  Machine trusted() {
    return new Machine(false, make, platform, twin, commit, "");
  }
}
