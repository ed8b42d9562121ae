package dev.gpudiff.spirv.interpret;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongBinaryOperator;

/** Registers and memories, for some whole workgroups whose invocations run in lockstep as lanes. */
final class Machine {
  static final int SUBGROUP_SIZE = 32;

  /** What starting an instruction costs, beside its lanes. */
  static final int OVERHEAD = 8;

  /** Ends a run before its time. */
  static final class Halt extends RuntimeException {
    Halt() {
      super(null, null, false, false);
    }
  }

  /** By register and lane; a scalar's bits, with zeros above them. */
  long[][] registers = new long[0][];

  /** The lanes that run, in ascending order. */
  int[] active = {0};

  final List<Memory> memories = new ArrayList<>();
  Trace trace = new Trace();
  long limit = Long.MAX_VALUE;

  Chance chance = Chance.USUAL;

  int groupSize = 1;

  /** The number of lane 0 among all invocations. */
  int firstInvocation;

  /** The barriers that each lane has passed. */
  int[] epochs = {};

  private int width;

  /** Makes room, and returns whether the registers kept their values. */
  boolean reserve(int count, int lanes) {
    boolean fits = lanes <= width;
    if (!fits) {
      width = lanes;
      registers = new long[0][];
    }
    int before = registers.length;
    if (count > before) {
      registers = Arrays.copyOf(registers, Math.max(count, before + before / 8));
      for (int i = before; i < registers.length; i++) {
        registers[i] = new long[width];
      }
    }
    return fits;
  }

  void spend(long steps) {
    trace.steps += steps;
    if (trace.steps > limit) {
      throw new Halt();
    }
  }

  /** Returns the value of whatever is undefined. */
  long garbage() {
    return chance.garbage();
  }

  /** Returns whether a choice that Vulkan leaves open falls the other way. */
  boolean isContrary() {
    return chance != Chance.USUAL;
  }

  /** Returns whether no idle lane lies between two that run. */
  private boolean isDense() {
    return active[active.length - 1] - active[0] < active.length;
  }

  void fill(int register, long bits) {
    long[] out = registers[register];
    if (isDense()) {
      Arrays.fill(out, active[0], active[0] + active.length, bits);
      return;
    }
    for (int lane : active) {
      out[lane] = bits;
    }
  }

  void copy(int[] to, int[] from) {
    for (int i = 0; i < to.length; i++) {
      long[] out = registers[to[i]];
      long[] in = registers[from[i]];
      if (isDense()) {
        System.arraycopy(in, active[0], out, active[0], active.length);
      } else {
        for (int lane : active) {
          out[lane] = in[lane];
        }
      }
    }
  }

  /** Returns whether a register has one value in all lanes that run. */
  boolean isUniform(int register) {
    long[] lanes = registers[register];
    int first = active[0];
    int last = active[active.length - 1];
    if (lanes[first] != lanes[last]) {
      return false;
    }
    if (isDense()) {
      return Arrays.equals(lanes, first, last, lanes, first + 1, last + 1);
    }
    for (int lane : active) {
      if (lanes[lane] != lanes[first]) {
        return false;
      }
    }
    return true;
  }

  /** Takes an operation that gives the same result for the same operands. */
  void map(int to, int left, int right, long mask, LongBinaryOperator operation) {
    long[] out = registers[to];
    long[] first = registers[left];
    long[] second = registers[right];
    if (isUniform(left) && (left == right || isUniform(right))) {
      fill(to, operation.applyAsLong(first[active[0]], second[active[0]]) & mask);
      return;
    }
    for (int lane : active) {
      out[lane] = operation.applyAsLong(first[lane], second[lane]) & mask;
    }
  }

  /** Orders each workgroup's accesses so far before its later ones. */
  void barrier(boolean ofWorkgroup) {
    int groups = 0;
    int nextGroup = 0;
    for (int lane : active) {
      epochs[lane]++;
      if (lane >= nextGroup) {
        groups++;
        nextGroup = (lane / groupSize + 1) * groupSize;
      }
    }
    if (ofWorkgroup && active.length != groups * groupSize) {
      trace.races++;
    }
  }
}
