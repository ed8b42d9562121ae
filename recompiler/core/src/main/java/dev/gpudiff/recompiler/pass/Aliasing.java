package dev.gpudiff.recompiler.pass;

import dev.gpudiff.isa.Program;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Tells whether one lane's access may touch the bytes of another lane's. When in doubt, it may. */
public final class Aliasing {
  private static final int SWIZZLE = 1 << 31;
  private static final int ADD_TID = 1 << 23;
  private static final int RAW_BOUNDS = 3;

  private final Program program;
  private final PossibleBits bits;
  private final Uniformity uniformity;

  /** An access is compared with up to a thousand others. */
  private final Map<Footprint.Buffered, int[]> knownWords = new IdentityHashMap<>();

  public Aliasing(Graph graph, Program program) {
    this.program = program;
    bits = new PossibleBits(graph, program.waveSize(), program.entry().userData());
    uniformity = Uniformity.inWave(graph);
  }

  /** Returns whether no other lane reaches an access's bytes. */
  boolean isPrivate(Access access) {
    if (access.footprint() instanceof Footprint.Buffered buffer) {
      // The calling convention's private segment: each lane has its own column of dwords.
      int shape = ADD_TID | Integer.numberOfTrailingZeros(program.waveSize() / 8) << 21;
      OptionalInt word = known(buffer.descriptor().get(3));
      return program.scratch().bytesPerLane() > 0
          && !buffer.indexed()
          && word.isPresent()
          && (word.getAsInt() & 7 << 21) == shape
          && isScratch(buffer.descriptor().get(0));
    }
    return access.footprint() == Footprint.Plain.PRIVATE;
  }

  /**
   * Returns whether an access is to the private segment, at an aligned constant offset from a stack
   * pointer.
   */
  public boolean isStackSlot(Access access) {
    return access.footprint() instanceof Footprint.Buffered buffer
        && isPrivate(access)
        && buffer.place().offset().current().is(0)
        && buffer.place().displacement() % access.size() == 0;
  }

  boolean mayMeet(Access first, Access second) {
    if (first.space() != second.space() || isPrivate(first) && isPrivate(second)) {
      return false;
    }
    if (first.footprint() instanceof Footprint.Buffered a
        && second.footprint() instanceof Footprint.Buffered b) {
      if (!isLinear(a) || !isLinear(b)) {
        return true;
      }
      return same(a.descriptor(), b.descriptor())
          ? mayMeet(a.place(), first.size(), b.place(), second.size())
          : !endsBefore(a, b) && !endsBefore(b, a);
    }
    return !(first.footprint() instanceof Footprint.Sum a
            && second.footprint() instanceof Footprint.Sum b)
        || mayMeet(a, first.size(), b, second.size());
  }

  private boolean mayMeet(
      Footprint.Sum first, int firstSize, Footprint.Sum second, int secondSize) {
    if (!same(first.bases(), second.bases())
        || first.offset().current() != second.offset().current()) {
      return true;
    }
    // Two lanes' offsets differ by a multiple of the lowest varying bit, and by no more than all of
    // them.
    long varying = Integer.toUnsignedLong(varyingBits(first.offset().current()));
    long distance = (long) second.displacement() - first.displacement();
    for (long apart = distance - firstSize + 1; apart < distance + secondSize; apart++) {
      if (apart == 0 || Math.abs(apart) <= varying && apart % Long.lowestOneBit(varying) == 0) {
        return true;
      }
    }
    return false;
  }

  private int varyingBits(Node offset) {
    Node rest = offset;
    while (rest.op() == Op.ADD
        && uniformity.isPerLane(rest.input(0)) != uniformity.isPerLane(rest.input(1))) {
      rest = rest.input(uniformity.isPerLane(rest.input(0)) ? 0 : 1);
    }
    return uniformity.isPerLane(rest) ? bits.of(rest) : 0;
  }

  private boolean isLinear(Footprint.Buffered buffer) {
    return !buffer.indexed()
        && (bits.of(buffer.descriptor().get(1).current()) & SWIZZLE) == 0
        && (bits.of(buffer.descriptor().get(3).current()) & ADD_TID) == 0;
  }

  /**
   * Returns whether both are raw buffers from the user data, and the first lies below the second.
   */
  private boolean endsBefore(Footprint.Buffered first, Footprint.Buffered second) {
    int[] low = words(first);
    int[] high = words(second);
    return low.length == 4
        && high.length == 4
        && (low[3] >>> 28 & 3) == RAW_BOUNDS
        && base(low) + Integer.toUnsignedLong(low[2]) + 16 <= base(high);
  }

  /** Returns whether a store with no index, through a buffer descriptor, may reach a dword. */
  public static boolean mayReach(List<Integer> descriptor, long address) {
    int[] words = descriptor.stream().mapToInt(Integer::intValue).toArray();
    return (words[1] & SWIZZLE) != 0
        || (words[3] & ADD_TID) != 0
        || (words[3] >>> 28 & 3) != RAW_BOUNDS
        || address + Integer.BYTES > base(words)
            && address < base(words) + Integer.toUnsignedLong(words[2]) + 16;
  }

  private int[] words(Footprint.Buffered buffer) {
    return knownWords.computeIfAbsent(
        buffer,
        own -> own.descriptor().stream().flatMapToInt(word -> known(word).stream()).toArray());
  }

  private static long base(int[] descriptor) {
    return (descriptor[1] & 0xffffL) << 32 | Integer.toUnsignedLong(descriptor[0]);
  }

  private boolean isScratch(Node baseLow) {
    Node base = baseLow.current();
    return Stream.concat(
            Stream.of(base), base.op() == Op.ADD ? base.inputs().stream() : Stream.empty())
        .anyMatch(part -> known(part).equals(OptionalInt.of((int) program.scratch().address())));
  }

  private OptionalInt known(Node value) {
    Node node = value.current();
    return node.isConstant() || node.op() == Op.PARAMETER
        ? OptionalInt.of(bits.of(node))
        : OptionalInt.empty();
  }

  private static boolean same(List<Node> first, List<Node> second) {
    boolean same = first.size() == second.size();
    for (int index = 0; same && index < first.size(); index++) {
      same = first.get(index).current() == second.get(index).current();
    }
    return same;
  }
}
