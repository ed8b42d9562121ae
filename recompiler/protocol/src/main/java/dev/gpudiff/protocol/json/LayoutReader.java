package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Reads the layout of a reply, and bounds all that gpudiff or a driver would allocate for it.
 * Whether it fits the module and guest memory is for the harness to check.
 */
final class LayoutReader {
  private static final int MOST_BUFFERS = 8192;
  private static final int HIGHEST_SET = 31;

  /** Drivers size their tables by the highest binding. */
  private static final int HIGHEST_BINDING = 4095;

  private static final int MOST_WORDS = 1 << 20;
  private static final int MOST_PUSH_CONSTANTS = 1024;
  private static final int MOST_SPECIALIZED = 4096;
  private static final int MOST_GROUPS = 1 << 26;
  private static final int WORKSPACE_BYTES = 1 << 30;
  private static final int DESCRIPTOR_DWORDS = 4;

  private final Request request;
  private long workspaceBytes;

  LayoutReader(Request request) {
    this.request = request;
  }

  Layout read(Value layout) {
    layout.only(
        "buffers",
        "pushConstants",
        "specialization",
        "groups",
        "subgroupSize",
        "images",
        "samplers");
    return new Layout(
        layout.get("buffers").list(MOST_BUFFERS, this::buffer),
        layout.list("pushConstants", MOST_PUSH_CONSTANTS, Value::dword),
        layout.find("specialization").map(LayoutReader::specialization).orElse(Map.of()),
        layout.find("groups").map(LayoutReader::groups).orElse(request.groups()),
        layout.find("subgroupSize").map(this::subgroupSize).orElse(0),
        layout.list("images", MOST_BUFFERS, this::image),
        layout.list("samplers", MOST_BUFFERS, LayoutReader::sampler));
  }

  private Layout.BoundImage image(Value bound) {
    Layout.BoundImage image = ImageJson.image(bound, slotOf(bound));
    if (image.image().address() == Layout.BoundImage.BLANK) {
      reserve(bound, image.image().bytes());
    }
    return image;
  }

  private static Layout.BoundSampler sampler(Value bound) {
    bound.only("set", "binding", "element", "sampler");
    return new Layout.BoundSampler(slotOf(bound), ImageJson.sampler(bound.get("sampler")));
  }

  private Layout.Buffer buffer(Value buffer) {
    buffer.only(
        "set",
        "binding",
        "element",
        "guest",
        "descriptor",
        "words",
        "addresses",
        "workspace",
        "status",
        "format",
        "storage");
    String kind = buffer.oneOf("guest", "descriptor", "words", "workspace", "status");
    needs(buffer, "addresses", "words");
    needs(buffer, "set", "binding");
    needs(buffer, "element", "binding");
    needs(buffer, "format", "binding");
    needs(buffer, "storage", "format");
    Value body = buffer.get(kind);
    Layout.Content content =
        switch (kind) {
          case "guest" -> guest(body);
          case "descriptor" -> described(body);
          case "words" ->
              new Layout.Words(
                  body.list(MOST_WORDS, Value::dword),
                  buffer.list("addresses", MOST_BUFFERS, LayoutReader::deviceAddress));
          case "workspace" -> new Layout.Workspace(zeros(body));
          default -> status(buffer);
        };
    return new Layout.Buffer(
        buffer.find("binding").map(binding -> slotOf(buffer)),
        content,
        buffer
            .find("format")
            .map(format -> new Layout.Texels(ImageJson.format(format), buffer.flag("storage"))));
  }

  private static void needs(Value buffer, String key, String companion) {
    if (buffer.find(key).isPresent() && buffer.find(companion).isEmpty()) {
      throw buffer.error("has '" + key + "', which needs '" + companion + "'");
    }
  }

  private static Layout.Slot slotOf(Value bound) {
    return new Layout.Slot(
        bound.find("set").map(set -> set.integer(0, HIGHEST_SET)).orElse(0),
        bound.get("binding").integer(0, HIGHEST_BINDING),
        bound.find("element").map(at -> at.integer(0, MOST_BUFFERS - 1)).orElse(0));
  }

  private Layout.Guest guest(Value pieces) {
    List<GuestRange> ranges = new ArrayList<>();
    List<Long> offsets = new ArrayList<>();
    long end = 0;
    for (Value piece : pieces.list(MOST_BUFFERS, Function.identity())) {
      if (piece.find("padding").isPresent()) {
        end += zeros(piece.only("padding").get("padding"));
      } else {
        GuestRange range = piece.only("address", "size", "padding").range();
        ranges.add(range);
        offsets.add(end);
        end += range.size();
      }
    }
    return new Layout.Guest(ranges, offsets, end);
  }

  /** Returns as much as is mapped of the buffer that four user SGPRs describe. */
  private Layout.Guest described(Value firstSgpr) {
    List<Integer> userData = request.program().entry().userData();
    int first = firstSgpr.count();
    if (first > userData.size() - DESCRIPTOR_DWORDS) {
      throw firstSgpr.error(
          "needs four SGPRs from s" + first + ", and user data has " + userData.size());
    }
    int second = userData.get(first + 1);
    long base = Integer.toUnsignedLong(userData.get(first)) | (second & 0xffffL) << Integer.SIZE;
    int stride = second >>> 16 & 0x3fff;
    long size = Integer.toUnsignedLong(userData.get(first + 2)) * Math.max(1, stride);
    if (size == 0) {
      return new Layout.Guest(List.of());
    }
    for (GuestRange mapped : request.memory()) {
      long offset = base - mapped.address();
      if (Long.compareUnsigned(offset, mapped.size()) < 0) {
        int mappedSize = (int) Math.min(size, mapped.size() - offset);
        return new Layout.Guest(List.of(new GuestRange(base, mappedSize)));
      }
    }
    throw firstSgpr.error("describes a buffer at " + Json.address(base) + ", which is not mapped");
  }

  private int zeros(Value size) {
    int bytes = size.integer(0, WORKSPACE_BYTES);
    reserve(size, bytes);
    return bytes;
  }

  private void reserve(Value asker, long bytes) {
    workspaceBytes += bytes;
    if (workspaceBytes > WORKSPACE_BYTES) {
      throw asker.error(
          "brings all workspaces and padding to more than " + WORKSPACE_BYTES + " bytes");
    }
  }

  private static Layout.Status status(Value buffer) {
    if (!buffer.flag("status")) {
      throw buffer.get("status").error("must be true, or be left out");
    }
    return new Layout.Status();
  }

  private static Layout.DeviceAddress deviceAddress(Value address) {
    address.only("word", "buffer", "offset");
    return new Layout.DeviceAddress(
        address.get("word").integer(0, MOST_WORDS),
        address.get("buffer").integer(0, MOST_BUFFERS),
        address.find("offset").map(Value::count).orElse(0));
  }

  private static Map<Integer, Integer> specialization(Value constants) {
    if (constants.keys().size() > MOST_SPECIALIZED) {
      throw constants.error("may have " + MOST_SPECIALIZED + " constants");
    }
    Map<Integer, Integer> values = new TreeMap<>();
    for (String id : constants.keys()) {
      if (!id.matches("0|[1-9][0-9]{0,8}")) {
        throw constants.error("has the key " + Json.quote(id) + ", which is no constant id");
      }
      values.put(Integer.valueOf(id), constants.get(id).dword());
    }
    return values;
  }

  private static Dim3 groups(Value counts) {
    Dim3 groups = counts.size();
    if ((double) groups.x() * groups.y() * groups.z() > MOST_GROUPS) {
      throw counts.error("are more than " + MOST_GROUPS + " in all");
    }
    return groups;
  }

  /** A device that cannot pin the size would run any other without a word. */
  private int subgroupSize(Value size) {
    int offered = request.device().subgroupSize();
    if (size.count() != 0 && size.count() != offered) {
      throw size.error("is " + size.count() + ", and must be 0 or the device's " + offered);
    }
    return size.count();
  }
}
