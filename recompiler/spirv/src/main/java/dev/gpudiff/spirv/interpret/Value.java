package dev.gpudiff.spirv.interpret;

import java.util.Arrays;

/**
 * The registers that hold a result, one for each scalar. Values that only regroup others share
 * their registers.
 */
record Value(Type type, int[] registers) {
  int size() {
    return registers.length;
  }

  /** Returns a scalar's register. A lone scalar stands for every component of a vector. */
  int at(int index) {
    return registers[registers.length == 1 ? 0 : index];
  }

  Value member(int index) {
    Type member = type.member(index);
    int start = type.start(index);
    return new Value(member, Arrays.copyOfRange(registers, start, start + member.scalars()));
  }

  /** Returns one of a vector's or a matrix's numbers. */
  Value scalar(int index) {
    return new Value(type.component(), new int[] {at(index)});
  }
}
