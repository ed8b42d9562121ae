package dev.gpudiff.spirv.reflect;

import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;

/** How data lies in a buffer. Vectors and matrices are arrays. */
public sealed interface DataType {
  /** Sizes stop growing here, far above any buffer's. */
  long HUGE = 1L << 31;

  /** Returns the bytes up to its last one, leaving out an array of no fixed length. */
  long size();

  /** Visits each scalar with its offset, when this lies at {@code offset} in so many bytes. */
  default void forEachScalar(int offset, int bytes, ObjIntConsumer<Scalar> visitor) {
    if (this instanceof Scalar scalar) {
      visitor.accept(scalar, offset);
    } else if (this instanceof Array array) {
      for (int i = 0; i < array.lengthIn(bytes - offset); i++) {
        array.element().forEachScalar(offset + i * array.stride(), bytes, visitor);
      }
    } else if (this instanceof Struct struct) {
      struct.members().stream()
          .filter(Member::holdsData)
          .forEach(member -> member.type().forEachScalar(offset + member.offset(), bytes, visitor));
    }
  }

  /** Returns the scalar that holds a byte, unless that is padding. */
  default Optional<Scalar> scalarAt(int offset) {
    if (this instanceof Scalar scalar) {
      return Optional.of(scalar).filter(own -> offset < own.size());
    }
    if (this instanceof Array array) {
      boolean isPast = array.length() > 0 && offset >= array.size();
      return isPast ? Optional.empty() : array.element().scalarAt(offset % array.stride());
    }
    if (this instanceof Address) {
      return Optional.empty();
    }
    return ((Struct) this)
        .members().stream()
            .filter(member -> member.holdsData() && member.offset() <= offset)
            .flatMap(member -> member.type().scalarAt(offset - member.offset()).stream())
            .findFirst();
  }

  /** What a scalar's bits mean. */
  enum Kind {
    UNSIGNED,
    SIGNED,
    FLOAT,
    /** Only a specialization constant. */
    BOOL
  }

  /** A number. */
  record Scalar(Kind kind, long size) implements DataType {}

  /**
   * A device address. In made-up data it has a nominal value, the same on every device.
   *
   * @param target an index among {@link ShaderInterface#addressed}, or -1 for a null pointer
   */
  record Address(int target) implements DataType {
    /** How many buffers a module's addresses can lead to. */
    public static final int MOST = 32;

    /** The high dword of the first buffer's nominal address, which no made-up number has. */
    private static final int FIRST = 0x5d1f_f000;

    @Override
    public long size() {
      return Long.BYTES;
    }

    public long nominal() {
      return target < 0 ? 0 : (long) (FIRST + target) << Integer.SIZE;
    }

    /** Returns the buffer that a nominal address lies in, or -1. The low dword is the offset. */
    public static int targetOf(long nominal) {
      long target = (nominal >>> Integer.SIZE) - FIRST;
      return target >= 0 && target < MOST ? (int) target : -1;
    }
  }

  /** Elements {@code stride} bytes apart. A length of 0 runs to the end of the buffer. */
  record Array(DataType element, int stride, int length) implements DataType {
    @Override
    public long size() {
      return length == 0 ? 0 : Math.min(HUGE, (length - 1L) * stride + element.size());
    }

    /** Returns how many elements it has, so many bytes from the end of its buffer. */
    public int lengthIn(int bytes) {
      return length == 0 ? bytes / stride : length;
    }
  }

  /** A struct or a block. */
  record Struct(List<Member> members, long size) implements DataType {
    /** Returns its array of no fixed length. */
    public Optional<Member> tail() {
      return members.stream()
          .filter(member -> member.type() instanceof Array array && array.length() == 0)
          .findFirst();
    }

    /** Returns the bytes of a buffer in which the tail, if there is one, has so many elements. */
    public long sizeWith(int elements) {
      return tail()
          .map(
              tail ->
                  Integer.toUnsignedLong(tail.offset())
                      + (long) elements * ((Array) tail.type()).stride())
          .filter(withTail -> withTail > size)
          .orElse(size);
    }
  }

  /** A member, whose name is its index in a module without names. */
  record Member(String name, int offset, DataType type) {
    /** Returns false for an empty struct, of which a tiny module can nest astronomically many. */
    public boolean holdsData() {
      return type.size() > 0 || type instanceof Array;
    }
  }
}
