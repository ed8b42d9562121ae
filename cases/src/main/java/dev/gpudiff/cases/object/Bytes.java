package dev.gpudiff.cases.object;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** A named part of an untrusted little-endian file. No read leaves it. */
final class Bytes {
  private final String name;
  private final ByteBuffer buffer;

  Bytes(String name, byte[] bytes) {
    this(name, ByteBuffer.wrap(bytes));
  }

  private Bytes(String name, ByteBuffer buffer) {
    this.name = name;
    this.buffer = buffer.order(ByteOrder.LITTLE_ENDIAN);
  }

  int size() {
    return buffer.limit();
  }

  Bytes part(String partName, long offset, long length) {
    return new Bytes(partName, buffer.slice(check(partName, offset, length), (int) length));
  }

  Bytes from(long offset) {
    return part(name, offset, size() - offset);
  }

  int u8(long offset) {
    return buffer.get(check("a field", offset, 1)) & 0xff;
  }

  int u16(long offset) {
    return buffer.getShort(check("a field", offset, 2)) & 0xffff;
  }

  long u32(long offset) {
    return buffer.getInt(check("a field", offset, 4)) & 0xffffffffL;
  }

  long u64(long offset) {
    return buffer.getLong(check("a field", offset, 8));
  }

  /** Reads the text from an offset up to a zero byte. */
  String string(long offset) {
    long end = offset;
    while (u8(end) != 0) {
      end++;
    }
    return part(name, offset, end - offset).text();
  }

  String text() {
    return new String(toArray(), StandardCharsets.UTF_8);
  }

  boolean hasAt(int offset, String magic) {
    if (offset > size() - magic.length()) {
      return false;
    }
    for (int i = 0; i < magic.length(); i++) {
      if (buffer.get(offset + i) != magic.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  byte[] toArray() {
    byte[] copy = new byte[size()];
    buffer.get(0, copy);
    return copy;
  }

  private int check(String what, long offset, long length) {
    if (offset < 0 || length < 0 || length > size() - offset) {
      throw new ObjectException(
          "cut short or damaged: %s at byte %s passes the end of %s (%d bytes)"
              .formatted(what, Long.toUnsignedString(offset), name, size()));
    }
    return (int) offset;
  }
}
