package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.Layout;
import java.util.List;
import java.util.Set;

/**
 * What a dispatch must know of a module, beyond its layout.
 *
 * @param uniformSlots those that take uniform buffers; the others take storage buffers
 * @param needs Vulkan's names for the features without which a device must refuse it
 */
record Ports(String entryPoint, Set<Layout.Slot> uniformSlots, List<String> needs) {
  /** The ports of every module of the built-in recompiler. */
  static final Ports USUAL = new Ports("main", Set.of(), List.of());
}
