package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Decodes messages. A stream that ends, even between two, gives an {@link EOFException}. */
public final class WireReader {
  private interface ItemReader<T> {
    T read() throws IOException;
  }

  private final DataInputStream in;

  /** Reads from a stream, which stays the caller's. */
  public WireReader(InputStream stream) {
    in = new DataInputStream(new BufferedInputStream(stream, 1 << 16));
  }

  /** Reads up to the end of a worker's greeting, and checks its version. */
  public void awaitGreeting() throws IOException {
    long lastBytes = -1;
    while (lastBytes != Wire.GREETING) {
      lastBytes = lastBytes << Byte.SIZE | in.readUnsignedByte();
    }
    int version = in.readInt();
    if (version != Wire.VERSION) {
      throw new IOException("the worker speaks protocol " + version + ", not " + Wire.VERSION);
    }
  }

  /** Reads an order. */
  public Order order() throws IOException {
    Wire.Tag tag = tag();
    return switch (tag) {
      case OPEN -> new Order.Open(in.readInt());
      case LOAD -> new Order.Load(text(), job());
      case MEASURE -> new Order.Measure(job());
      case INSPECT -> new Order.Inspect(job(), in.readInt());
      case RUN -> new Order.Run();
      default -> throw new IOException(tag + " is not an order");
    };
  }

  /** Reads a reply. */
  public Reply reply() throws IOException {
    Wire.Tag tag = tag();
    return switch (tag) {
      case ADAPTERS -> new Reply.Adapters(list(this::adapter));
      case OPENED -> new Reply.Opened(profile());
      case LOADED -> new Reply.Loaded();
      case FINISHED -> new Reply.Finished(list(this::bytes), list(this::text));
      case MEASURED -> new Reply.Measured(new Cost(in.readLong(), in.readLong()));
      case INSPECTED ->
          new Reply.Inspected(
              new Inspection(
                  in.readInt(), named(in::readLong), named(this::text), list(this::text)));
      case REFUSED -> new Reply.Refused(text());
      case FAILED -> new Reply.Failed(text());
      default -> throw new IOException(tag + " is not a reply");
    };
  }

  private Job job() throws IOException {
    int[] spirv = Dwords.fromBytes(bytes());
    Map<Integer, Integer> specialization = new TreeMap<>();
    for (int left = length(); left > 0; left--) {
      specialization.put(in.readInt(), in.readInt());
    }
    return new Job(
        new Shader(spirv, specialization, in.readInt(), text()),
        list(this::buffer),
        list(in::readInt),
        new Dim3(in.readInt(), in.readInt(), in.readInt()));
  }

  private Resource.Buffer buffer() throws IOException {
    return new Resource.Buffer(
        list(() -> new Layout.Slot(in.readInt(), in.readInt(), in.readInt())).stream().findFirst(),
        in.readInt(),
        bytes(),
        list(() -> new Layout.DeviceAddress(in.readInt(), in.readInt())),
        in.readBoolean(),
        Resource.Kind.valueOf(text()));
  }

  private Adapter adapter() throws IOException {
    return new Adapter(
        text(),
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readInt(),
        in.readInt(),
        text(),
        text());
  }

  private DeviceProfile profile() throws IOException {
    return new DeviceProfile(
        in.readInt(),
        in.readInt(),
        in.readInt(),
        Set.copyOf(list(() -> DeviceProfile.Feature.valueOf(text()))));
  }

  private <T> List<T> list(ItemReader<T> reader) throws IOException {
    List<T> items = new ArrayList<>();
    for (int left = length(); left > 0; left--) {
      items.add(reader.read());
    }
    return items;
  }

  private <T> Map<String, T> named(ItemReader<T> reader) throws IOException {
    Map<String, T> items = new TreeMap<>();
    for (int left = length(); left > 0; left--) {
      items.put(text(), reader.read());
    }
    return items;
  }

  private Wire.Tag tag() throws IOException {
    int ordinal = in.readUnsignedByte();
    if (ordinal >= Wire.Tag.values().length) {
      throw new IOException("no message starts with byte " + ordinal);
    }
    return Wire.Tag.values()[ordinal];
  }

  private String text() throws IOException {
    return new String(bytes(), StandardCharsets.UTF_8);
  }

  /** Allocates as the bytes arrive, so that a damaged length costs no memory. */
  private byte[] bytes() throws IOException {
    int length = length();
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException();
    }
    return bytes;
  }

  private int length() throws IOException {
    int length = in.readInt();
    if (length < 0) {
      throw new IOException("a message holds a negative length");
    }
    return length;
  }
}
