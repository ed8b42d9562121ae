package dev.gpudiff.protocol.json;

import dev.gpudiff.protocol.Layout;
import java.util.TreeMap;

/** Writes the layout of a reply. */
final class LayoutWriter {
  private LayoutWriter() {}

  static Json write(Layout layout) {
    Json constants = new Json();
    new TreeMap<>(layout.specialization())
        .forEach((id, value) -> constants.with(id.toString(), Integer.toUnsignedLong(value)));
    return new Json()
        .with("buffers", layout.buffers().stream().map(LayoutWriter::write).toList())
        .with("pushConstants", Json.dwords(layout.pushConstants()))
        .with("specialization", constants)
        .with("groups", Json.size(layout.groups()))
        .with("subgroupSize", layout.subgroupSize());
  }

  private static Json write(Layout.Buffer buffer) {
    Json written = new Json();
    buffer
        .slot()
        .ifPresent(
            slot ->
                written
                    .with("set", slot.set())
                    .with("binding", slot.binding())
                    .with("element", slot.element()));
    if (buffer.content() instanceof Layout.Guest guest) {
      return written.with("guest", guest.ranges().stream().map(Json::range).toList());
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

  private static Json write(Layout.DeviceAddress address) {
    return new Json().with("word", address.word()).with("buffer", address.buffer());
  }
}
