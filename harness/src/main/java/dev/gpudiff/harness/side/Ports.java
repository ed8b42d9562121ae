package dev.gpudiff.harness.side;

import dev.gpudiff.protocol.Layout;
import java.util.Set;

/**
 * What a dispatch must know of a module, beyond its layout.
 *
 * @param uniformSlots those that take uniform buffers; the others take storage buffers
 */
record Ports(String entryPoint, Set<Layout.Slot> uniformSlots) {
  /** The ports of every module of the built-in recompiler. */
  static final Ports USUAL = new Ports("main", Set.of());
}
