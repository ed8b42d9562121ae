package dev.gpudiff.harness.worker.wire;

/** The constants of the byte format. Numbers are big-endian; lists and text follow their length. */
public final class Wire {
  /** How many pipelines a worker keeps; the least recently used goes first. */
  public static final int KEPT_PIPELINES = 16;

  /** Goes up with every change to a message. */
  static final int VERSION = 6;

  /** Opens the worker's output. What a Java runtime printed before it is skipped. */
  static final long GREETING = 0x0067_7075_6469_6666L;

  /** The first byte of each message. */
  enum Tag {
    OPEN,
    LOAD,
    RUN,
    ADAPTERS,
    OPENED,
    LOADED,
    FINISHED,
    REFUSED,
    FAILED,
    MEASURE,
    MEASURED,
    INSPECT,
    INSPECTED
  }

  private Wire() {}
}
