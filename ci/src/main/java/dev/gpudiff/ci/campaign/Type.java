package dev.gpudiff.ci.campaign;

import java.util.Optional;

/**
 * The type of an {@link Expression}. A component's value is a long: an integer's bits, 0 or 1 for a
 * bool, and for a float of any width the bits of the equal double.
 */
record Type(Kind kind, int bits, int components) {
  static final Type BOOL = new Type(Kind.BOOL, 1, 1);
  static final Type UINT = integer(Integer.SIZE);

  enum Kind {
    BOOL,
    INTEGER,
    FLOAT
  }

  static Type integer(int bits) {
    return new Type(Kind.INTEGER, bits, 1);
  }

  Type times(int count) {
    return new Type(kind, bits, count);
  }

  Type scalar() {
    return times(1);
  }

  long mask() {
    return -1L >>> -bits;
  }

  long signed(long value) {
    return value << -bits >> -bits;
  }

  /** Returns its id, which for some types is one that every probe has. */
  String id() {
    String name =
        switch (kind) {
          case BOOL -> "bool";
          case INTEGER -> bits == Integer.SIZE ? "uint" : "u" + bits;
          case FLOAT -> bits == Float.SIZE ? "float" : "f" + bits;
        };
    return "%" + (components > 1 ? "v" + components : "") + name;
  }

  /** Returns the feature that a device needs for it. */
  Optional<String> need() {
    return kind == Kind.BOOL || bits == Integer.SIZE
        ? Optional.empty()
        : Optional.of((kind == Kind.FLOAT ? "float" : "int") + bits);
  }
}
