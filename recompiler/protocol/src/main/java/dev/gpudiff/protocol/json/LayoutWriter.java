package dev.gpudiff.protocol.json;

import dev.gpudiff.protocol.Layout;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Writes the layout of a reply. */
final class LayoutWriter {
  private LayoutWriter() {}

  static Json write(Layout layout) {
    Json constants = new Json();
    new TreeMap<>(layout.specialization())
        .forEach((id, value) -> constants.with(id.toString(), Integer.toUnsignedLong(value)));
    Json written = new Json();
    // A released gpudiff refuses these keys, and this build may be a side of one.
    if (!layout.images().isEmpty()) {
      written.with(
          "images",
          layout.images().stream()
              .map(image -> ImageJson.write(image, write(image.slot())))
              .toList());
    }
    if (!layout.samplers().isEmpty()) {
      written.with(
          "samplers",
          layout.samplers().stream()
              .map(each -> write(each.slot()).with("sampler", ImageJson.write(each.sampler())))
              .toList());
    }
    return written
        .with("buffers", layout.buffers().stream().map(LayoutWriter::write).toList())
        .with("pushConstants", Json.dwords(layout.pushConstants()))
        .with("specialization", constants)
        .with("groups", Json.size(layout.groups()))
        .with("subgroupSize", layout.subgroupSize());
  }

  private static Json write(Layout.Slot slot) {
    return new Json()
        .with("set", slot.set())
        .with("binding", slot.binding())
        .with("element", slot.element());
  }

  private static Json write(Layout.Buffer buffer) {
    Json written = buffer.slot().map(LayoutWriter::write).orElseGet(Json::new);
    buffer
        .texels()
        .ifPresent(
            texels ->
                written.with("format", texels.format().name()).with("storage", texels.storage()));
    if (buffer.content() instanceof Layout.Guest guest) {
      return written.with("guest", pieces(guest));
    }
    if (buffer.content() instanceof Layout.Words words) {
      return written
          .with("words", Json.dwords(words.words()))
          .with("addresses", words.addresses().stream().map(LayoutWriter::write).toList());
    }
    return buffer.content() instanceof Layout.Workspace workspace
        ? written.with("workspace", workspace.bytes())
        : written.with("status", true);
  }

  private static List<Json> pieces(Layout.Guest guest) {
    List<Json> pieces = new ArrayList<>();
    long end = 0;
    for (int index = 0; index <= guest.ranges().size(); index++) {
      boolean isRange = index < guest.ranges().size();
      long start = isRange ? guest.offsets().get(index) : guest.size();
      if (start > end) {
        pieces.add(new Json().with("padding", start - end));
      }
      if (isRange) {
        pieces.add(Json.range(guest.ranges().get(index)));
        end = start + guest.ranges().get(index).size();
      }
    }
    return pieces;
  }

  private static Json write(Layout.DeviceAddress address) {
    Json written = new Json().with("word", address.word()).with("buffer", address.buffer());
    return address.offset() == 0 ? written : written.with("offset", address.offset());
  }
}
