package dev.gpudiff.harness.side;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What a dispatch must know of a module, beyond its layout.
 *
 * @param uniformSlots those that take uniform buffers; the others take storage buffers
 */
public record Ports(String entryPoint, Set<Layout.Slot> uniformSlots) {
  /** Returns what a module tells of itself, for the slots that have a buffer. */
  public static Ports of(ShaderInterface module, Collection<Layout.Slot> slots) {
    return new Ports(
        module.entryPoint(),
        slots.stream()
            .filter(
                slot ->
                    module.buffers().stream()
                        .anyMatch(
                            own ->
                                own.uniform()
                                    && own.set() == slot.set()
                                    && own.binding() == slot.binding()))
            .collect(Collectors.toSet()));
  }

  /** The ports of every module of the built-in recompiler. */
  static final Ports USUAL = new Ports("main", Set.of());

  Resource.Kind kindAt(Layout.Slot slot) {
    return uniformSlots.contains(slot) ? Resource.Kind.UNIFORM : Resource.Kind.STORAGE;
  }
}
