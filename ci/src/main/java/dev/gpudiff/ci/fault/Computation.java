package dev.gpudiff.ci.fault;

import dev.gpudiff.ci.fault.Fault.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One of Java's own operators on two integers, and the mistakes that can be made with it.
 *
 * @param takesConstant whether the second operand is a constant of the source
 */
record Computation(int id, String place, Operator operator, boolean takesConstant) implements Site {
  @Override
  public String name() {
    return "Java's " + operator;
  }

  @Override
  public Object run(Object[] operands) {
    return operator.apply(operands[0], operands[1]);
  }

  List<Fault> faults() {
    Operator wrong = operator.confusion();
    List<Fault> faults = new ArrayList<>();
    faults.add(fault(Kind.JAVA_OPERATOR, "is " + wrong, in -> wrong.apply(in[0], in[1])));
    if (takesConstant) {
      faults.add(
          fault(
              Kind.JAVA_CONSTANT,
              "has a constant that is off by one",
              in -> operator.apply(in[0], Mistakes.neighbour(in[1]))));
    }
    return faults;
  }

  private Fault fault(Kind kind, String mistake, Function<Object[], Object> effect) {
    return new Fault(this, kind, mistake, in -> !effect.apply(in).equals(run(in)), effect);
  }
}
