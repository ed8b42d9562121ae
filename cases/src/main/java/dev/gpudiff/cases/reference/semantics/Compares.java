package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.floats.FloatFormat;
import dev.gpudiff.cases.reference.floats.FloatUnit;
import dev.gpudiff.cases.reference.floats.Selection;
import java.util.List;

/**
 * Scalar and vector compares. A condition's place in its list is the set of outcomes that it
 * accepts: 1 less, 2 equal, 4 greater, 8 unordered.
 */
final class Compares extends Family {
  private static final List<String> INTEGER = List.of("f", "lt", "eq", "le", "gt", "ne", "ge", "t");
  private static final List<String> FLOAT =
      List.of(
          "f", "lt", "eq", "le", "gt", "lg", "ge", "o", "u", "nge", "nlg", "ngt", "nle", "neq",
          "nlt", "tru");
  private static final int EQUAL = 2;
  private static final int UNEQUAL = 5;
  private static final int UNORDERED_BIT = 3;

  Compares() {
    for (IntegerType type : IntegerType.values()) {
      for (int outcomes = 0; outcomes < INTEGER.size(); outcomes++) {
        defineInteger(type, outcomes);
      }
    }
    for (FloatFormat format : FloatFormat.values()) {
      String suffix = "_f" + format.width();
      for (String condition : FLOAT) {
        int outcomes = FLOAT.indexOf(condition);
        vector(
            condition + suffix,
            outcomes == 0 || outcomes == FLOAT.size() - 1 ? Spread.BITWISE : Spread.EVERYWHERE,
            (core, a, b, c) -> outcomes >> outcomeBit(core.unit(format), a, b));
      }
      vector(
          "class" + suffix,
          Spread.BITWISE.steeredBy(-1, 0, 0),
          (core, a, b, c) -> b >>> Selection.classOf(format, a));
    }
  }

  private void defineInteger(IntegerType type, int outcomes) {
    boolean constant = outcomes == 0 || outcomes == INTEGER.size() - 1;
    boolean equality = outcomes == EQUAL || outcomes == UNEQUAL;
    Spread spread = equality ? Spread.EQUALITY : type.ordered();
    Operation test = (core, a, b, c) -> outcomes >> (Integer.signum(type.compare(a, b)) + 1);
    if (!constant || type.width() > Short.SIZE) {
      vector(INTEGER.get(outcomes) + "_" + type, spread, test);
    }
    String scalar = FLOAT.get(outcomes) + "_" + type;
    if (!constant && type.width() == Integer.SIZE) {
      rule("s_cmp_" + scalar).flags(spread, test);
      rule("s_cmpk_" + scalar)
          .flags(spread, test)
          .from(
              Rule.Input.SRC0,
              type == IntegerType.I32
                  ? Rule.Input.SIGNED_IMMEDIATE
                  : Rule.Input.UNSIGNED_IMMEDIATE);
    } else if (equality && type == IntegerType.U64) {
      rule("s_cmp_" + scalar).flags(spread, test);
    }
  }

  private void vector(String name, Spread spread, Operation test) {
    rule("v_cmp_" + name).flags(spread, test);
    alias("v_cmp_" + name, "v_cmpx_" + name);
  }

  private static int outcomeBit(FloatUnit unit, long a, long b) {
    FloatFormat format = unit.format();
    return format.isNan(a) || format.isNan(b)
        ? UNORDERED_BIT
        : Long.compare(format.rank(unit.input(a)), format.rank(unit.input(b))) + 1;
  }
}
