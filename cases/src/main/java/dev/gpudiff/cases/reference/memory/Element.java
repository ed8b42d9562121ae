package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Wave;
import org.jspecify.annotations.Nullable;

/** A reusable description of one lane's access to up to eight bytes. */
public final class Element {
  /** Where an element lies. */
  public enum Target {
    MEMORY,
    LDS,
    /** Outside its buffer: loads give 0 and stores vanish. */
    NOTHING
  }

  /** The way by which an element is reached. */
  public enum Route {
    BUFFER,
    TEXEL,
    SAMPLER
  }

  Target target = Target.NOTHING;
  Route route = Route.BUFFER;
  long address;
  int size;
  int lane;
  int gap;
  int addressCauses;
  @Nullable Range reach;
  boolean mayReachLds;
  int register;
  int producer;
  boolean actual;
  int doubt;

  /**
   * Starts on a lane's accesses.
   *
   * @param isActual whether this run makes them, and not only some other machine
   * @param doubtCauses why it is open whether they are made, or 0
   */
  public void by(int newLane, boolean isActual, int doubtCauses) {
    lane = newLane;
    actual = isActual;
    doubt = doubtCauses;
    from(0, Wave.NO_PRODUCER);
  }

  /** Notes the register that a store sends, and the offset of the instruction that wrote it. */
  public void from(int newRegister, int newProducer) {
    register = newRegister;
    producer = newProducer;
  }

  /** Places the element; {@code causes} says why its address is open, or is 0. */
  public void at(Target newTarget, long newAddress, int newSize, int causes) {
    target = newTarget;
    address = newAddress;
    size = newSize;
    addressCauses = causes;
    gap = 0;
    route = Route.BUFFER;
    reach = null;
    mayReachLds = newTarget == Target.LDS;
  }

  /** Notes that it is part of a texel. */
  public void through(Route newRoute) {
    route = newRoute;
  }

  /** Notes that the bytes past each dword boundary lie this much further on. */
  public void interleave(int newGap) {
    gap = newGap;
  }

  /** Notes that whatever the open address is, a range check keeps the element in here. */
  public void confine(Range range) {
    reach = range;
  }

  /** Notes that the open address might lie in the LDS aperture. */
  public void allowLds() {
    mayReachLds = true;
  }

  /** Aligns the address down to the size, as an atomic does. */
  public void align() {
    address &= gap == 0 ? -size : -Integer.BYTES;
  }

  /** Returns whether {@link #align} would move an element that lies anywhere. */
  public boolean isMisaligned() {
    return target != Target.NOTHING && (address & (size - 1)) != 0;
  }

  public int lane() {
    return lane;
  }

  public int addressCauses() {
    return addressCauses;
  }

  /** Returns whether the element passed its buffer's range check. */
  public boolean isInRange() {
    return target != Target.NOTHING;
  }

  /** Returns how many of its bytes, from one on, lie next to each other in one page. */
  int runAt(int index) {
    int room = gap == 0 ? Pages.SIZE : Integer.BYTES;
    int left = room - (int) (byteAddress(index) & (room - 1));
    return Math.min(size - index, left);
  }

  long byteAddress(int index) {
    return gap == 0 ? address + index : address + index + ((address & 3) + index) / 4 * gap;
  }
}
