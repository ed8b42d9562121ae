package dev.gpudiff.recompiler.memory;

import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Storage;
import dev.gpudiff.recompiler.ir.Table;
import dev.gpudiff.recompiler.pass.Rewrites;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Where guest memory and LDS live on the host, and the buffers that follow from it. The parameter
 * buffer holds the user data and then the range table, ascending by guest address.
 *
 * @param guest {@link Storage#ARENA} or {@link Storage#DEVICE}
 * @param lds {@link Storage#SHARED} or {@link Storage#WORKSPACE}
 */
public record MemoryPlan(Request request, Storage guest, Storage lds) {
  public static final String DEVICE_ADDRESSES = "device-addresses";

  public static final int PARAMETER_BINDING = 0;
  public static final int STATUS_BINDING = 1;
  public static final int ARENA_BINDING = 2;
  public static final int WORKSPACE_BINDING = 3;
  public static final int FIRST_IMAGE_BINDING = 4;

  /** A row of the range table: guest address (2 dwords), size, host place (2 dwords). */
  private static final int ROW_DWORDS = 5;

  /** Shared memory that the barrier between waves takes. */
  private static final int BARRIER_BYTES = 16;

  private static final long MAX_WORKSPACE_BYTES = 1 << 27;

  /** Chooses for a graph that still has its guest accesses. */
  public static MemoryPlan choose(Graph graph, Request request, Rewrites rewrites) {
    List<Access> accesses =
        graph.nodes().stream()
            .flatMap(node -> node.detail().stream())
            .filter(Access.class::isInstance)
            .map(Access.class::cast)
            .toList();
    DeviceProfile device = request.device();
    if (accesses.stream().anyMatch(access -> access.size() == 8)
        && !(device.has(Feature.INT64) && device.has(Feature.BUFFER_INT64_ATOMICS))) {
      throw new UnsupportedException(
          "64-bit atomics need the device feature shaderBufferInt64Atomics");
    }
    // Shared memory has one type, so it cannot serve both dwords and 64-bit atomics.
    boolean shared =
        request.program().ldsBytes() + BARRIER_BYTES <= device.maxSharedBytes()
            && accesses.stream()
                .noneMatch(access -> access.space() == Access.Space.LDS && access.size() == 8);
    boolean addresses =
        device.has(Feature.DEVICE_ADDRESSES)
            && accesses.stream().anyMatch(access -> access.space() == Access.Space.MEMORY)
            && rewrites.apply(DEVICE_ADDRESSES, -1);
    MemoryPlan plan =
        new MemoryPlan(
            request,
            addresses ? Storage.DEVICE : Storage.ARENA,
            shared ? Storage.SHARED : Storage.WORKSPACE);
    if (!shared && (long) plan.ldsStride() * request.groups().volume() > MAX_WORKSPACE_BYTES) {
      throw new UnsupportedException(
          "LDS of "
              + request.program().ldsBytes()
              + " bytes fits neither the device's shared memory nor, for so many workgroups, a buffer");
    }
    return plan;
  }

  /** Returns the bytes that a workgroup's LDS takes on the host; never none. */
  public int ldsStride() {
    return Math.max(16, request.program().ldsBytes() + 15 & ~15);
  }

  /** Returns the parameter that starts a range's row. */
  int row(int range) {
    return request.program().entry().userData().size() + ROW_DWORDS * range;
  }

  /** Returns the last parameter, which is zero. The rows of any tables follow it. */
  public int zeroParameter() {
    return row(request.memory().size());
  }

  /** Returns the buffers of a dispatch. */
  public List<Layout.Buffer> buffers(List<Table> tables) {
    List<Layout.Buffer> buffers = new ArrayList<>();
    List<Integer> words = new ArrayList<>(request.program().entry().userData());
    List<Layout.DeviceAddress> addresses = new ArrayList<>();
    int start = 0;
    for (GuestRange range : request.memory()) {
      words.addAll(
          List.of((int) range.address(), (int) (range.address() >>> 32), range.size(), start, 0));
      start += range.size();
      if (guest == Storage.DEVICE) {
        addresses.add(new Layout.DeviceAddress(words.size() - 2, buffers.size()));
        buffers.add(new Layout.Buffer(Optional.empty(), new Layout.Guest(List.of(range))));
      }
    }
    words.add(0);
    tables.forEach(table -> words.addAll(table.words()));
    buffers.add(bound(PARAMETER_BINDING, new Layout.Words(words, addresses)));
    buffers.add(bound(STATUS_BINDING, new Layout.Status()));
    if (guest == Storage.ARENA) {
      buffers.add(bound(ARENA_BINDING, new Layout.Guest(request.memory())));
    }
    if (lds == Storage.WORKSPACE) {
      buffers.add(
          bound(WORKSPACE_BINDING, new Layout.Workspace(ldsStride() * request.groups().volume())));
    }
    return buffers;
  }

  private static Layout.Buffer bound(int binding, Layout.Content content) {
    return new Layout.Buffer(Optional.of(new Layout.Slot(0, binding, 0)), content);
  }
}
