package dev.gpudiff.cases.reference.state;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One vector register.
 *
 * <p>A lane whose EXEC bit is open may or may not take a write, so the bits that the write would
 * change become open. But whenever that lane runs the next instruction, it did take the write. So
 * the register also keeps what such a lane holds <em>if it is active</em>, until EXEC widens.
 * Without that, every address computed under an open condition would be open too.
 */
public final class VectorRegister {

  private final Lanes values;
  private final int[] producers;
  private @Nullable Lanes ifActive;
  private long conditionalLanes;

  VectorRegister(int size) {
    values = new Lanes(size);
    values.open(Bits.low(size), Bits.DWORD, Causes.UNINITIALISED);
    producers = new int[size];
    Arrays.fill(producers, Wave.NO_PRODUCER);
  }

  VectorRegister(VectorRegister other) {
    values = new Lanes(other.producers.length);
    values.copy(Bits.low(values.size()), other.values);
    producers = other.producers.clone();
    conditionalLanes = other.conditionalLanes;
    if (conditionalLanes != 0) {
      conditional().copy(conditionalLanes, other.conditional());
    }
  }

  /** Determines every lane, as junk. */
  void fillWithJunk() {
    values.fill(Bits.low(values.size()), new Value().set(Junk.dword() & Bits.DWORD));
  }

  /** Copies some lanes into the other half of a wave64. */
  void mirror(long lanes) {
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      values.set(lane ^ Integer.SIZE, values.bits(lane), values.open(lane), values.causes(lane));
    }
  }

  /** Returns the lanes as any other lane sees them; not to be changed. */
  public Lanes values() {
    return values;
  }

  /** Returns the offset of the instruction that last wrote a lane. */
  public int producer(int lane) {
    return producers[lane];
  }

  /** Copies out what some lanes see in their own part while they are active. */
  public void read(long lanes, Lanes into) {
    into.copy(lanes, values);
    for (long rest = conditionalLanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      Lanes seen = conditional();
      into.set(lane, seen.bits(lane), seen.open(lane), seen.causes(lane));
    }
  }

  /** Returns what {@link #read} would copy out, using the room only if it must. */
  public Lanes view(long lanes, Lanes room) {
    if (conditionalLanes == 0) {
      return values;
    }
    read(lanes, room);
    return room;
  }

  /** Writes one lane, whatever EXEC says. */
  void set(int lane, Value value, int producer) {
    values.set(lane, value);
    producers[lane] = producer;
    conditionalLanes &= ~(1L << lane);
  }

  /** Opens whole lanes, if there is a cause. */
  public void open(long lanes, int causes) {
    if (causes != 0) {
      values.open(lanes, Bits.DWORD, causes);
      conditionalLanes &= ~lanes;
    }
  }

  /** Replaces the bits under {@code field} with those of {@code from}, rotated right. */
  void write(Lanes from, int rotation, long field, long lanes, Value exec, int producer) {
    long sure = lanes & exec.certain();
    long shadowed = from.openLanes() | (field == Bits.DWORD ? 0 : values.openLanes());
    long plain = field == Bits.DWORD ? sure & ~shadowed : 0;
    int dense = Bits.first(~plain);
    values.takeDwords(dense, from, rotation);
    Arrays.fill(producers, 0, dense, producer);
    for (long rest = sure & ~Bits.low(dense); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      producers[lane] = producer;
      if (Bits.test(shadowed, lane)) {
        blend(values, values, lane, from, rotation, field);
      } else {
        values.setBits(lane, blend(values.bits(lane), from.bits(lane), rotation, field));
      }
    }
    values.determine(sure & ~shadowed);
    conditionalLanes &= ~sure;
    for (long rest = lanes & exec.open(); rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      Lanes taken = conditional();
      blend(taken, Bits.test(conditionalLanes, lane) ? taken : values, lane, from, rotation, field);
      conditionalLanes |= 1L << lane;
      values.cover(lane, taken, exec.causes());
      if (Bits.test(exec.bits(), lane)) {
        values.setBits(lane, taken.bits(lane));
        producers[lane] = producer;
      }
    }
  }

  /** Forgets what lanes hold if they are active; returns whether anything was known. */
  boolean forgetConditions() {
    boolean known = conditionalLanes != 0;
    conditionalLanes = 0;
    return known;
  }

  boolean cover(VectorRegister other, int why) {
    boolean grows = forgetConditions();
    for (int lane = 0; lane < producers.length; lane++) {
      grows |= values.cover(lane, other.values, why);
    }
    return grows;
  }

  private Lanes conditional() {
    if (ifActive == null) {
      ifActive = new Lanes(producers.length);
    }
    return ifActive;
  }

  private static void blend(Lanes into, Lanes old, int lane, Lanes from, int rotation, long field) {
    boolean keepsOpen = (old.open(lane) & ~field) != 0;
    into.set(
        lane,
        blend(old.bits(lane), from.bits(lane), rotation, field),
        blend(old.open(lane), from.open(lane), rotation, field),
        (keepsOpen ? old.causes(lane) : 0) | from.causes(lane));
  }

  private static long blend(long old, long fresh, int rotation, long field) {
    return (old & ~field) | (Long.rotateRight(fresh, rotation) & field);
  }
}
