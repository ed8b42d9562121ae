package dev.gpudiff.harness.job;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.Layout;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One dispatch.
 *
 * @param pushConstants dwords from offset 0
 */
public record Job(Shader shader, List<Buffer> buffers, List<Integer> pushConstants, Dim3 groups) {
  /** The kind of descriptor that binds a buffer. */
  public enum Kind {
    STORAGE,
    UNIFORM
  }

  /**
   * A buffer. One with no slot is reached by its device address alone.
   *
   * @param size in bytes, a positive multiple of 4
   * @param content its first bytes, the rest being zero; not to be changed
   * @param addresses device addresses to write over the content
   * @param output whether it is read back
   * @param kind the same for all elements of one binding
   */
  public record Buffer(
      Optional<Layout.Slot> slot,
      int size,
      byte[] content,
      List<Layout.DeviceAddress> addresses,
      boolean output,
      Kind kind) {
    /** Makes a storage buffer. */
    public Buffer(
        Optional<Layout.Slot> slot,
        int size,
        byte[] content,
        List<Layout.DeviceAddress> addresses,
        boolean output) {
      this(slot, size, content, addresses, output, Kind.STORAGE);
    }
  }

  /** Returns a job of one workgroup on one buffer, which is at binding 0 and is read back. */
  public static Job onOneBuffer(Shader shader, byte[] content) {
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(0, 0, 0));
    Buffer buffer = new Buffer(slot, content.length, content, List.of(), true);
    return new Job(shader, List.of(buffer), List.of(), Dim3.ONE);
  }

  /** Returns the same job for another module with the same bindings. */
  public Job withModule(int[] spirv) {
    Shader other =
        new Shader(
            spirv,
            shader.specialization(),
            shader.subgroupSize(),
            shader.entryPoint(),
            shader.needs());
    return new Job(other, buffers, pushConstants, groups);
  }

  /** Returns the slots that its buffers take. */
  public List<Layout.Slot> slots() {
    return buffers.stream().flatMap(buffer -> buffer.slot().stream()).toList();
  }

  /** Returns the buffers that have a slot and are of a kind. */
  public List<Buffer> bound(Kind kind) {
    return buffers.stream()
        .filter(buffer -> buffer.slot().isPresent() && buffer.kind() == kind)
        .toList();
  }

  /** Returns the kind of each slot, in the order of the buffers. */
  public Map<Layout.Slot, Kind> kinds() {
    Map<Layout.Slot, Kind> kinds = new LinkedHashMap<>();
    buffers.forEach(buffer -> buffer.slot().ifPresent(slot -> kinds.put(slot, buffer.kind())));
    return kinds;
  }

  /** Returns whether a buffer is reached by its device address. */
  public boolean needsDeviceAddresses() {
    return buffers.stream().anyMatch(buffer -> !buffer.addresses().isEmpty());
  }

  /** Returns a hash that is equal for jobs that can share a pipeline. */
  public String pipelineKey() {
    List<Object> rest =
        List.of(
            new TreeMap<>(shader.specialization()),
            shader.subgroupSize(),
            shader.entryPoint(),
            kinds(),
            pushConstants.size());
    return Sha256.of(
        Dwords.toBytes(shader.spirv()), rest.toString().getBytes(StandardCharsets.UTF_8));
  }
}
