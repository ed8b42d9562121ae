package dev.gpudiff.cases.generate;

/** A way to reach the input or the output: a buffer descriptor or an address, in user data. */
record Port(Registers base) {
  static final String USER_DATA = "{buffer: in}, {buffer: out}, {address: in}, {address: out}";

  static Port input(boolean buffer) {
    return new Port(buffer ? new Registers('s', 0, 4) : new Registers('s', 8, 2));
  }

  static Port output(boolean buffer) {
    return new Port(buffer ? new Registers('s', 4, 4) : new Registers('s', 10, 2));
  }

  boolean isBuffer() {
    return base.count() == 4;
  }

  /** Returns a load. Its kind is how its mnemonic ends. */
  String load(String kind, Registers data, Registers address, int offset) {
    return access("load_" + kind, data, address, offset);
  }

  String store(String kind, Registers data, Registers address, int offset) {
    return isBuffer()
        ? access("store_" + kind, data, address, offset)
        : access("store_" + kind, address, data, offset);
  }

  private String access(String verb, Registers first, Registers second, int offset) {
    return (isBuffer() ? "buffer_%s %s, %s, %s, 0 offen" : "global_%s %s, %s, %s")
            .formatted(verb, first, second, base)
        + (offset == 0 ? "" : " offset:" + offset);
  }
}
