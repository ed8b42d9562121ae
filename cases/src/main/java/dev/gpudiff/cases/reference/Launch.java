package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Program;

/** A program, how many workgroups run it, and the memory that they start on. */
public record Launch(Program program, Dim3 groups, InitialMemory memory) {
  Dim3 groupId(int number) {
    return place(number, groups);
  }

  /** Returns the n-th place in a box, x fastest. */
  static Dim3 place(int number, Dim3 box) {
    return new Dim3(number % box.x(), number / box.x() % box.y(), number / box.x() / box.y());
  }
}
