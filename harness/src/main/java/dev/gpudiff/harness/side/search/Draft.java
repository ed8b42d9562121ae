package dev.gpudiff.harness.side.search;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.spirv.interpret.Launch;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A launch that is being changed. It copies a buffer only when it writes to it. */
final class Draft {
  private static final int MOST_GROUPS = 64;
  private static final int GROWTH = 8;
  private static final int LONGEST_BYTES = 256 << 10;

  private final List<Launch.Buffer> buffers;
  private final BitSet copied = new BitSet();
  private final byte[] pushConstants;
  private final Map<Integer, Integer> specialization;
  private final List<Integer> groups;
  private final Map<Integer, Integer> defaults;
  private long writes;

  /** Takes the values that specialization constants have when they are given none. */
  Draft(Launch origin, Map<Integer, Integer> defaults) {
    this.defaults = defaults;
    buffers = new ArrayList<>(origin.buffers());
    pushConstants = origin.pushConstants().clone();
    specialization = new TreeMap<>(origin.specialization());
    groups = new ArrayList<>(origin.groups());
  }

  /** Returns a knob's first number. */
  long get(Knob knob) {
    int at = knob.offsets()[0];
    return switch (knob.source()) {
      case Knob.PUSH_CONSTANTS -> knob.type().load(pushConstants, at);
      case Knob.SPECIALIZATION, Knob.SWITCH ->
          Integer.toUnsignedLong(specialization.getOrDefault(at, defaults.getOrDefault(at, 0)));
      case Knob.GROUPS -> groups.get(at);
      default -> knob.type().load(buffers.get(knob.source()).content(), at);
    };
  }

  /** Every NaN becomes the same one, since equivalent modules need not keep its other bits. */
  void set(Knob knob, int element, long value) {
    ElementType type = knob.type();
    long bits =
        type.isFloat() && Double.isNaN(type.toDouble(type.truncate(value)))
            ? Numbers.nan(type)
            : value;
    int at = knob.offsets()[element];
    writes++;
    switch (knob.source()) {
      case Knob.PUSH_CONSTANTS -> knob.type().store(pushConstants, at, bits);
      case Knob.SPECIALIZATION -> specialize(at, (int) bits);
      case Knob.SWITCH -> specialize(at, (int) bits & 1);
      case Knob.GROUPS -> groups.set(at, bits < 1 || bits > MOST_GROUPS ? 1 : (int) bits);
      default -> knob.type().store(own(knob.source()), at, bits);
    }
  }

  /** A default is left out, so that equal specializations share a pipeline. */
  private void specialize(int id, int value) {
    specialization.put(id, value);
    specialization.remove(id, defaults.get(id));
  }

  /** Repeats a buffer's content, unless that makes it large. */
  void lengthen(int index) {
    byte[] content = buffers.get(index).content();
    if (content.length <= LONGEST_BYTES / GROWTH) {
      ByteBuffer longer = ByteBuffer.allocate(GROWTH * content.length);
      while (longer.hasRemaining()) {
        longer.put(content);
      }
      buffers.set(index, buffers.get(index).with(longer.array()));
    }
  }

  long writes() {
    return writes;
  }

  private byte[] own(int index) {
    Launch.Buffer buffer = buffers.get(index);
    if (!copied.get(index)) {
      copied.set(index);
      buffers.set(index, buffer.with(buffer.content().clone()));
    }
    return buffers.get(index).content();
  }

  Launch launch() {
    return new Launch(buffers, pushConstants, specialization, groups);
  }
}
