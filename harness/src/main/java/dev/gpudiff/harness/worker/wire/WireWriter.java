package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Dwords;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;

/** Encodes messages. Each is flushed, and equal jobs give equal bytes. */
public final class WireWriter {
  private final OutputStream stream;

  /** Writes to a stream, which stays the caller's. */
  public WireWriter(OutputStream stream) {
    this.stream = stream;
  }

  /** Returns the bytes that a worker would get for some orders. */
  public static byte[] bytesOf(Order... orders) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      WireWriter writer = new WireWriter(bytes);
      for (Order order : orders) {
        writer.send(order);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Opens a worker's output. */
  public void greet() throws IOException {
    ByteBuffer greeting = ByteBuffer.allocate(Long.BYTES + Integer.BYTES);
    stream.write(greeting.putLong(Wire.GREETING).putInt(Wire.VERSION).array());
    stream.flush();
  }

  /** Sends an order. */
  public void send(Order order) throws IOException {
    message(order);
  }

  /** Sends a reply. */
  public void send(Reply reply) throws IOException {
    message(reply);
  }

  private void message(Object message) throws IOException {
    try (JsonGenerator out = Wire.CBOR.createGenerator(ObjectWriteContext.empty(), stream)) {
      write(out, message);
    } catch (JacksonException e) {
      throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("a message is not a public record", e);
    }
    stream.flush();
  }

  private static void write(JsonGenerator out, Object value) throws ReflectiveOperationException {
    if (value instanceof Integer || value instanceof Long) {
      out.writeNumber(((Number) value).longValue());
    } else if (value instanceof Float number) {
      out.writeNumber(number.floatValue());
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof String text) {
      out.writeString(text);
    } else if (value instanceof Enum<?> constant) {
      out.writeNumber(constant.ordinal());
    } else if (value instanceof byte[] bytes) {
      out.writeBinary(bytes);
    } else if (value instanceof int[] dwords) {
      out.writeBinary(Dwords.toBytes(dwords));
    } else {
      out.writeStartArray();
      writeItems(out, value);
      out.writeEndArray();
    }
  }

  private static void writeItems(JsonGenerator out, Object value)
      throws ReflectiveOperationException {
    if (value instanceof Collection<?> items) {
      for (Object item : items) {
        write(out, item);
      }
    } else if (value instanceof Map<?, ?> map) {
      for (Map.Entry<?, ?> entry : new TreeMap<>(map).entrySet()) {
        write(out, entry.getKey());
        write(out, entry.getValue());
      }
    } else if (value instanceof Optional<?> optional) {
      if (optional.isPresent()) {
        write(out, optional.get());
      }
    } else {
      out.writeString(value.getClass().getSimpleName());
      for (RecordComponent component : Wire.COMPONENTS.get(value.getClass())) {
        write(out, component.getAccessor().invoke(value));
      }
    }
  }
}
