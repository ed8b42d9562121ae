package dev.gpudiff.spirv.interpret;

import dev.gpudiff.spirv.reflect.DataType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A buffer, or a workgroup's variable, which notices races. Each cell remembers its last writer and
 * two readers by a stamp: an invocation, and the barriers that it had passed.
 */
final class Memory {
  static final int MOST_INVOCATIONS = 0xfffe;

  private static final int INVOCATION = 0xffff;
  private static final int EPOCH = 0x7fff_0000;
  private static final int ATOMIC = Integer.MIN_VALUE;
  private static final int STAMPS = 3;

  private final Machine machine;
  private final ByteBuffer bytes;
  private final long binding;
  private final Launch.Extent extent;
  private final int grain;
  private final int[] stamps;

  /**
   * Takes bytes, which it changes.
   *
   * @param binding equal for the elements of one array of buffers
   * @param grain the logarithm of the size of its smallest scalar
   */
  Memory(
      Machine machine,
      byte[] content,
      long binding,
      boolean writable,
      int grain,
      Launch.Extent extent) {
    this.extent = extent;
    this.machine = machine;
    this.binding = binding;
    this.grain = grain;
    bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
    stamps = new int[writable ? STAMPS * ((content.length >> grain) + 1) : 0];
    machine.spend(stamps.length / 16);
  }

  long binding() {
    return binding;
  }

  Launch.Extent extent() {
    return extent;
  }

  int size() {
    return bytes.capacity();
  }

  /** Returns whether it may change, so that each access counts. */
  boolean isWritable() {
    return stamps.length > 0;
  }

  long load(int lane, int offset, int size) {
    if (stamps.length > 0) {
      int cell = STAMPS * (offset >> grain);
      int now = stamp(lane);
      machine.trace.races += races(stamps[cell], now) ? 1 : 0;
      if (races(stamps[cell + 1], now)) {
        stamps[cell + 2] = stamps[cell + 1];
      }
      stamps[cell + 1] = now;
    }
    return peek(offset, size);
  }

  /** A store of the value that is there already races with nothing. */
  void store(int lane, int offset, int size, long bits, boolean atomic) {
    if (stamps.length == 0 || peek(offset, size) == bits) {
      return;
    }
    int cell = STAMPS * (offset >> grain);
    int now = stamp(lane);
    boolean afterWrite = races(stamps[cell], now) && !(atomic && stamps[cell] < 0);
    if (afterWrite
        || leaksAddress(offset, size, bits)
        || races(stamps[cell + 1], now)
        || races(stamps[cell + 2], now)) {
      machine.trace.races++;
    }
    stamps[cell] = atomic ? now | ATOMIC : now;
    switch (size) {
      case Byte.BYTES -> bytes.put(offset, (byte) bits);
      case Short.BYTES -> bytes.putShort(offset, (short) bits);
      case Integer.BYTES -> bytes.putInt(offset, (int) bits);
      default -> bytes.putLong(offset, bits);
    }
  }

  /** Where no address was, a buffer's new bytes would depend on where the device put another. */
  private boolean leaksAddress(int offset, int size, long bits) {
    int shift = Long.SIZE - size * Byte.SIZE;
    return DataType.Address.targetOf(bits << shift) >= 0
        && size >= Integer.BYTES
        && binding != Interpreter.SHARED
        && DataType.Address.targetOf(peek(offset, size) << shift) < 0;
  }

  long peek(int offset, int size) {
    return switch (size) {
      case Byte.BYTES -> Byte.toUnsignedLong(bytes.get(offset));
      case Short.BYTES -> Short.toUnsignedLong(bytes.getShort(offset));
      case Integer.BYTES -> Integer.toUnsignedLong(bytes.getInt(offset));
      default -> bytes.getLong(offset);
    };
  }

  private int stamp(int lane) {
    return machine.epochs[lane] << Short.SIZE & EPOCH | machine.firstInvocation + lane + 1;
  }

  private boolean races(int before, int now) {
    int other = before & INVOCATION;
    int own = now & INVOCATION;
    int distance = other - 1 - machine.firstInvocation;
    return other != 0
        && other != own
        && ((before & EPOCH) == (now & EPOCH)
            || distance < 0
            || distance >= machine.epochs.length
            || machine.epochs.length > machine.groupSize
                && (other - 1) / machine.groupSize != (own - 1) / machine.groupSize);
  }
}
