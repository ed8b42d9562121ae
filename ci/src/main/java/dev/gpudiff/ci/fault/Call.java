package dev.gpudiff.ci.fault;

import java.lang.reflect.Method;

/** A call of a method that builds or matches IR, or writes SPIR-V. */
record Call(int id, String place, Method method) implements Site {
  @Override
  public String name() {
    return method.getName();
  }

  @Override
  public Object run(Object[] operands) {
    return Mistakes.invoke(method, operands);
  }
}
