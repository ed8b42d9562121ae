package dev.gpudiff.cases.reference.state;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;

/**
 * A {@link Value} for each lane. The shadow is only touched for lanes that have open bits.
 *
 * <p>{@link #fill}, {@link #spread}, {@link #copy}, {@link #insert}, {@link #move} and {@link
 * #flip} are for working storage: they leave anything at all in the lanes that they were not asked
 * about.
 */
public final class Lanes {
  private final long[] bits;
  private final long[] open;
  private final byte[] causes;
  private long openLanes;

  /** Makes determined zeros. */
  public Lanes(int size) {
    bits = new long[size];
    open = new long[size];
    causes = new byte[size];
  }

  public int size() {
    return bits.length;
  }

  /** Returns the mask of the lanes that have open bits. */
  public long openLanes() {
    return openLanes;
  }

  public long bits(int lane) {
    return bits[lane];
  }

  public long open(int lane) {
    return Bits.test(openLanes, lane) ? open[lane] : 0;
  }

  public int causes(int lane) {
    return Bits.test(openLanes, lane) ? causes[lane] : 0;
  }

  /** Copies a lane into a cell, and returns the cell. */
  public Value get(int lane, Value into) {
    return into.set(bits[lane], open(lane), causes(lane));
  }

  /** Sets a lane's bits, and leaves its shadow alone. */
  public void setBits(int lane, long newBits) {
    bits[lane] = newBits;
  }

  public void set(int lane, Value value) {
    set(lane, value.bits(), value.open(), value.causes());
  }

  /** Sets a lane; see {@link Value#set(long, long, int)}. */
  public void set(int lane, long newBits, long newOpen, int newCauses) {
    bits[lane] = newBits;
    if (newOpen == 0 || newCauses == 0) {
      openLanes &= ~(1L << lane);
    } else {
      openLanes |= 1L << lane;
      open[lane] = newOpen;
      causes[lane] = (byte) newCauses;
    }
  }

  /** Opens more bits of some lanes, if there is a cause. */
  public void open(long lanes, long mask, int moreCauses) {
    for (long rest = moreCauses == 0 ? 0 : lanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      set(lane, bits[lane], open(lane) | mask, causes(lane) | moreCauses);
    }
  }

  /** Marks some lanes as determined. */
  public void determine(long lanes) {
    openLanes &= ~lanes;
  }

  /** Gives some lanes the same value. */
  public void fill(long lanes, Value value) {
    Arrays.fill(bits, 0, extent(lanes), value.bits());
    openLanes = 0;
    open(lanes, value.open(), value.causes());
  }

  /** Gives each of some lanes its own bit of a mask. */
  public void spread(long lanes, Value mask) {
    long set = mask.bits();
    for (int lane = extent(lanes) - 1; lane >= 0; lane--) {
      bits[lane] = set >>> lane & 1;
    }
    openLanes = 0;
    open(lanes & mask.open(), 1, mask.causes());
  }

  /** Returns a mask of those of some lanes that hold 1; they must hold 1 or 0. */
  public long gather(long lanes) {
    long mask = 0;
    for (int lane = extent(lanes) - 1; lane >= 0; lane--) {
      mask = mask << 1 | bits[lane] & 1;
    }
    return mask & lanes;
  }

  /** Copies some lanes. */
  public void copy(long lanes, Lanes other) {
    System.arraycopy(other.bits, 0, bits, 0, extent(lanes));
    openLanes = other.openLanes & lanes;
    if (openLanes != 0) {
      System.arraycopy(other.open, 0, open, 0, extent(lanes));
      System.arraycopy(other.causes, 0, causes, 0, extent(lanes));
    }
  }

  /** Adds some lanes of another into a place that holds zeros. */
  public void insert(long lanes, Lanes part, int shift) {
    for (int lane = extent(lanes) - 1; lane >= 0; lane--) {
      bits[lane] |= part.bits[lane] << shift;
    }
    for (long rest = part.openLanes & lanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      open(1L << lane, part.open[lane] << shift, part.causes[lane]);
    }
  }

  /** Passes some lanes through a function that only moves, copies or drops bits. */
  public void move(long lanes, LongUnaryOperator route) {
    for (int lane = extent(lanes) - 1; lane >= 0; lane--) {
      bits[lane] = route.applyAsLong(bits[lane]);
    }
    for (long rest = openLanes & lanes; rest != 0; rest &= rest - 1) {
      int lane = Bits.first(rest);
      set(lane, bits[lane], route.applyAsLong(open[lane]), causes[lane]);
    }
  }

  /** Inverts some bits of some lanes. */
  public void flip(long lanes, long mask) {
    for (int lane = extent(lanes) - 1; lane >= 0; lane--) {
      bits[lane] ^= mask;
    }
  }

  /** Sets the bits of the lowest lanes to a dword of another's, leaving their shadow alone. */
  void takeDwords(int count, Lanes from, int shift) {
    for (int lane = 0; lane < count; lane++) {
      bits[lane] = from.bits[lane] >>> shift & Bits.DWORD;
    }
  }

  /** Opens the bits in which a lane of another may differ; returns whether any was not open yet. */
  boolean cover(int lane, Lanes other, int why) {
    long differing = (bits[lane] ^ other.bits[lane]) | other.open(lane);
    boolean grows = (differing & ~open(lane)) != 0;
    if (differing != 0) {
      open(1L << lane, differing, other.causes(lane) | why);
    }
    return grows;
  }

  private static int extent(long lanes) {
    return Long.SIZE - Long.numberOfLeadingZeros(lanes);
  }
}
