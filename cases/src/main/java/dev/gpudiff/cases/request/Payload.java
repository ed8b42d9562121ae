package dev.gpudiff.cases.request;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.stream.IntStream;

/** A request's bytes, read in order. No read passes the end, and no length outruns the bytes. */
final class Payload {
  private final ByteBuffer buffer;

  Payload(byte[] bytes) {
    buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  int remaining() {
    return buffer.remaining();
  }

  int u8(String field) {
    return Byte.toUnsignedInt(take(field, 1).get());
  }

  int u32(String field) {
    return take(field, Integer.BYTES).getInt();
  }

  /** Reads a number that must lie within inclusive bounds. */
  int u32(String field, int least, int most) {
    long value = Integer.toUnsignedLong(u32(field));
    if (value < least || value > most) {
      throw new RequestException(field + " is not from " + least + " to " + most);
    }
    return (int) value;
  }

  long u64(String field) {
    return take(field, Long.BYTES).getLong();
  }

  boolean bool(String field) {
    int value = u8(field);
    if (value > 1) {
      throw new RequestException(
          "damaged: the flag of "
              + field
              + " at byte "
              + (buffer.position() - 1)
              + " is not 0 or 1");
    }
    return value == 1;
  }

  /** Reads how many items follow, each of which takes at least so many bytes. */
  int count(String field, int itemBytes) {
    long count = u64(field);
    if (Long.compareUnsigned(count, remaining() / itemBytes) > 0) {
      throw new RequestException(
          "cut short or damaged: the length of %s at byte %s passes the end of its %s bytes"
              .formatted(field, buffer.position() - Long.BYTES, buffer.limit()));
    }
    return (int) count;
  }

  List<Integer> dwords(String field) {
    return IntStream.range(0, count(field, Integer.BYTES)).mapToObj(at -> buffer.getInt()).toList();
  }

  byte[] bytes(String field) {
    byte[] bytes = new byte[count(field, 1)];
    buffer.get(bytes);
    return bytes;
  }

  void skip(String field, int bytes) {
    take(field, bytes).position(buffer.position() + bytes);
  }

  private ByteBuffer take(String field, int bytes) {
    if (remaining() < bytes) {
      throw new RequestException(
          "cut short: it ends after " + buffer.limit() + " bytes, in " + field);
    }
    return buffer;
  }
}
