package dev.gpudiff.recompiler.ir;

import java.util.List;

/**
 * Several calls, made by one loop so that the module holds their routines once. The loop works on
 * numbered cells: one for each step's result, and then one for each input of the node.
 *
 * @param routine takes a step's kind and three dwords, and returns a dword
 */
public record Batch(Routine routine, List<Step> steps) {
  /** A cell's number is a byte. */
  public static final int MAX_CELLS = 256;

  public static final int MAX_OPERANDS = 3;

  /** One call; its operands are cells. */
  public record Step(int kind, List<Integer> operands) {}

  @Override
  public String toString() {
    return steps.size() + " x " + routine;
  }
}
