package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Evaluator;
import dev.gpudiff.recompiler.ir.HostFloat;
import dev.gpudiff.recompiler.ir.Node;
import java.util.SplittableRandom;
import java.util.function.ToIntFunction;

/**
 * A host that rounds normal numbers to nearest even and takes every other liberty: at random it
 * flushes denormals, flips the signs of zeros and gives any bits for a NaN.
 */
final class HostileHost implements Evaluator.Model {
  private final SplittableRandom random = new SplittableRandom(1);

  @Override
  public int apply(Node node, ToIntFunction<Node> values) {
    HostFloat operation = node.detail(HostFloat.class);
    if (operation == HostFloat.FROM_SIGNED) {
      int integer = values.applyAsInt(node.input(0));
      return (long) (float) integer == integer ? Float.floatToIntBits(integer) : random.nextInt();
    }
    float[] inputs = new float[node.inputCount()];
    for (int index = 0; index < inputs.length; index++) {
      inputs[index] = Float.intBitsToFloat(distorted(values.applyAsInt(node.input(index))));
    }
    float result =
        switch (operation) {
          case ADD -> inputs[0] + inputs[1];
          case SUB -> inputs[0] - inputs[1];
          case MUL -> inputs[0] * inputs[1];
          case FMA -> Math.fma(inputs[0], inputs[1], inputs[2]);
          default -> throw new AssertionError("no probe vouches for " + operation);
        };
    return Float.isNaN(result) ? random.nextInt() : distorted(Float.floatToIntBits(result));
  }

  private int distorted(int bits) {
    boolean isTiny = (bits & 0x7f80_0000) == 0;
    return isTiny && random.nextBoolean() ? random.nextInt() & Integer.MIN_VALUE : bits;
  }
}
