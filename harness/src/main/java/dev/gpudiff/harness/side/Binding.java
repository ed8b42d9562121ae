package dev.gpudiff.harness.side;

import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Recompilation;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Lays guest memory out in the buffers that a module wants, and gathers it again afterwards. */
public final class Binding {
  private final Recompilation.Compiled compiled;
  private final GuestMemory memory;
  private final Ports ports;
  private final BiFunction<Device, Job, Dispatch> dispatcher;

  /** Throws {@link IllegalArgumentException} if the layout cannot be followed. */
  public Binding(
      Recompilation.Compiled compiled,
      GuestMemory memory,
      Ports ports,
      BiFunction<Device, Job, Dispatch> dispatcher) {
    this.dispatcher = dispatcher;
    this.ports = ports;
    this.compiled = compiled;
    this.memory = memory;
    Set<Layout.Slot> slots = new HashSet<>();
    for (Layout.Buffer buffer : layout().buffers()) {
      buffer.slot().ifPresent(slot -> require(slots.add(slot), "two buffers take " + slot));
      check(buffer.content());
    }
  }

  private void check(Layout.Content content) {
    if (content instanceof Layout.Guest guest) {
      for (GuestRange range : guest.ranges()) {
        require(
            memory.spans().stream().anyMatch(span -> holds(span, range)),
            "the %d bytes at 0x%x are not mapped".formatted(range.size(), range.address()));
      }
    } else if (content instanceof Layout.Words words) {
      for (Layout.DeviceAddress address : words.addresses()) {
        require(
            address.word() >= 0
                && address.word() + 1 < words.words().size()
                && address.buffer() >= 0
                && address.buffer() < layout().buffers().size(),
            address + " is out of range");
      }
    }
  }

  private static boolean holds(GuestMemory.Span span, GuestRange range) {
    long offset = range.address() - span.address();
    return range.size() > 0 && offset >= 0 && offset <= span.size() - range.size();
  }

  /** Returns the size of a buffer, in whole dwords and never empty. */
  static long sizeOf(Layout.Content content) {
    long bytes = 0;
    if (content instanceof Layout.Guest guest) {
      bytes = guest.ranges().stream().mapToLong(GuestRange::size).sum();
    } else if (content instanceof Layout.Words words) {
      bytes = (long) words.words().size() * Integer.BYTES;
    } else if (content instanceof Layout.Workspace workspace) {
      bytes = workspace.bytes();
    }
    return (Math.max(Integer.BYTES, bytes) + 3) & ~3;
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException(complaint);
    }
  }

  /** Returns the module's layout. */
  public Layout layout() {
    return compiled.layout();
  }

  /** Returns the module; not to be changed. */
  public int[] spirv() {
    return compiled.spirv();
  }

  /** Returns the job that runs the module on the case's memory. */
  public Job job() {
    Layout layout = layout();
    return new Job(
        new Shader(
            compiled.spirv(), layout.specialization(), layout.subgroupSize(), ports.entryPoint()),
        layout.buffers().stream().<Resource>map(this::buffer).toList(),
        layout.pushConstants(),
        layout.groups());
  }

  /** Runs that job. */
  public Dispatch dispatch(Device device) {
    return dispatcher.apply(device, job());
  }

  /** Returns the job that a run on a device comes to, which may take a dispatch to tell. */
  public Job jobOn(Device device) {
    return dispatcher == Dispatch.DIRECT ? job() : dispatch(device).job();
  }

  private Resource.Buffer buffer(Layout.Buffer buffer) {
    Layout.Content content = buffer.content();
    byte[] bytes = new byte[0];
    List<Layout.DeviceAddress> addresses = List.of();
    if (content instanceof Layout.Guest guest) {
      bytes = bytesOf(guest);
    } else if (content instanceof Layout.Words words) {
      bytes = Dwords.toBytes(words.words());
      addresses = words.addresses();
    }
    boolean uniform = buffer.slot().filter(ports.uniformSlots()::contains).isPresent();
    boolean output = content instanceof Layout.Guest || content instanceof Layout.Status;
    return new Resource.Buffer(
        buffer.slot(),
        (int) sizeOf(content),
        bytes,
        addresses,
        output,
        uniform ? Resource.Kind.UNIFORM : Resource.Kind.STORAGE);
  }

  private byte[] bytesOf(Layout.Guest guest) {
    ByteBuffer bytes =
        ByteBuffer.allocate(guest.ranges().stream().mapToInt(GuestRange::size).sum());
    for (GuestRange range : guest.ranges()) {
      bytes.put(memory.bytes(), memory.indexOf(range.address()), range.size());
    }
    return bytes.array();
  }

  /** Returns the output that a job's output buffers amount to. */
  public Output gather(List<byte[]> outputs) {
    byte[] after = memory.bytes().clone();
    int status = 0;
    Iterator<byte[]> next = outputs.iterator();
    for (Layout.Buffer buffer : layout().buffers()) {
      if (buffer.content() instanceof Layout.Guest guest) {
        ByteBuffer bytes = ByteBuffer.wrap(next.next());
        for (GuestRange range : guest.ranges()) {
          bytes.get(after, memory.indexOf(range.address()), range.size());
        }
      } else if (buffer.content() instanceof Layout.Status) {
        status |= Dwords.fromBytes(next.next())[0];
      }
    }
    return new Output(after, status);
  }
}
