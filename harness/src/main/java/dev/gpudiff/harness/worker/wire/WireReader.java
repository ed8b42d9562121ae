package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Dwords;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.exc.UnexpectedEndOfInputException;

/**
 * Decodes messages. A stream that ends, even between two, gives an {@link EOFException}. Memory is
 * taken as bytes arrive, so a damaged length costs none; and only the types that a message declares
 * are ever made.
 */
public final class WireReader {
  private final DataInputStream stream;
  private @Nullable JsonParser parser;

  /** Reads from a stream, which stays the caller's. */
  public WireReader(InputStream source) {
    stream = new DataInputStream(new BufferedInputStream(source, 1 << 16));
  }

  /** Reads up to the end of a worker's greeting, and checks its version. */
  public void awaitGreeting() throws IOException {
    long lastBytes = -1;
    while (lastBytes != Wire.GREETING) {
      lastBytes = lastBytes << Byte.SIZE | stream.readUnsignedByte();
    }
    int version = stream.readInt();
    if (version != Wire.VERSION) {
      throw new IOException("the worker speaks protocol " + version + ", not " + Wire.VERSION);
    }
  }

  /** Reads an order. */
  public Order order() throws IOException {
    return message(Order.class);
  }

  /** Reads a reply. */
  public Reply reply() throws IOException {
    return message(Reply.class);
  }

  private <T> T message(Class<T> type) throws IOException {
    try {
      // A parser reads as soon as it is made, so it must wait until the greeting has been read.
      if (parser == null) {
        parser = Wire.CBOR.createParser(ObjectReadContext.empty(), (InputStream) stream);
      }
      next(parser);
      return type.cast(read(parser, type));
    } catch (UnexpectedEndOfInputException e) {
      throw new EOFException();
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw e.getCause() instanceof IOException cause
          ? cause
          : new IOException("a message is damaged", e);
    }
  }

  /** Reads the value that starts at the current token. */
  private static Object read(JsonParser in, Type type)
      throws IOException, ReflectiveOperationException {
    if (type == int.class || type == Integer.class) {
      return in.getIntValue();
    } else if (type == long.class || type == Long.class) {
      return in.getLongValue();
    } else if (type == float.class) {
      return in.getFloatValue();
    } else if (type == boolean.class) {
      return in.getBooleanValue();
    } else if (type == String.class) {
      return in.getString();
    } else if (type == byte[].class) {
      return Objects.requireNonNull(in.getBinaryValue());
    } else if (type == int[].class) {
      return Dwords.fromBytes(in.getBinaryValue());
    } else if (type instanceof Class<?> plain && plain.isEnum()) {
      return plain.getEnumConstants()[in.getIntValue()];
    }
    require(in.isExpectedStartArrayToken());
    return type instanceof ParameterizedType generic
        ? container(in, generic.getRawType(), generic.getActualTypeArguments())
        : record(in, (Class<?>) type);
  }

  private static Object container(JsonParser in, Type kind, Type[] itemTypes)
      throws IOException, ReflectiveOperationException {
    List<Object> items = new ArrayList<>();
    while (next(in) != JsonToken.END_ARRAY) {
      items.add(read(in, itemTypes[items.size() % itemTypes.length]));
    }
    if (kind == Map.class) {
      Map<Object, Object> map = new TreeMap<>();
      for (int at = 0; at < items.size(); at += 2) {
        map.put(items.get(at), items.get(at + 1));
      }
      return map;
    } else if (kind == Optional.class) {
      return items.isEmpty() ? Optional.empty() : Optional.of(items.get(0));
    }
    return kind == Set.class ? Set.copyOf(items) : items;
  }

  private static Object record(JsonParser in, Class<?> declared)
      throws IOException, ReflectiveOperationException {
    next(in);
    Class<?> type = named(declared, in.getString());
    List<RecordComponent> components = Wire.COMPONENTS.get(type);
    Class<?>[] types = new Class<?>[components.size()];
    Object[] values = new Object[components.size()];
    for (int at = 0; at < values.length; at++) {
      require(next(in) != JsonToken.END_ARRAY);
      types[at] = components.get(at).getType();
      values[at] = read(in, components.get(at).getGenericType());
    }
    require(next(in) == JsonToken.END_ARRAY);
    return type.getConstructor(types).newInstance(values);
  }

  private static Class<?> named(Class<?> declared, String name) throws IOException {
    for (Class<?> type :
        declared.isSealed() ? declared.getPermittedSubclasses() : new Class<?>[] {declared}) {
      if (type.getSimpleName().equals(name)) {
        return type;
      }
    }
    throw new IOException("a message is damaged: it holds no " + declared.getSimpleName());
  }

  private static JsonToken next(JsonParser in) throws EOFException {
    JsonToken token = in.nextToken();
    if (token == null) {
      throw new EOFException();
    }
    return token;
  }

  private static void require(boolean wellFormed) throws IOException {
    if (!wellFormed) {
      throw new IOException("a message is damaged");
    }
  }
}
