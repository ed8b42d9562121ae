package dev.gpudiff.cases.format;

import dev.gpudiff.cases.yaml.Fields;
import java.util.List;

/**
 * How far a value may be from the expected one.
 *
 * @param fields the widths of the values that an integer packs, from its low bits up; or none
 * @param margin a difference between floats that passes whatever the rule says, unless it is 0
 */
public record Tolerance(Rule rule, long amount, List<Integer> fields, double margin) {
  static final List<String> KEYS = List.of("ulp", "piglit-ulp", "within");

  /** What the amount counts. */
  public enum Rule {
    /** The same bits, except that an expected NaN stands for every NaN. */
    EXACT,
    ULP,
    PIGLIT_ULP,
    WITHIN
  }

  static Tolerance read(Fields fields, ElementType type) {
    if (type.isFloat()) {
      fields.refuse(List.of("within", "fields"), "is for lists of integers; floats take 'ulp'");
    } else {
      fields.refuse(
          List.of("ulp", "piglit-ulp", "margin"), "is for lists of floats; integers take 'within'");
    }
    List<Integer> widths = fields.list("fields", width -> width.integer(1, Long.SIZE));
    if (fields.has("fields")
        && (!fields.has("within")
            || widths.stream().mapToInt(Integer::intValue).sum() != Byte.SIZE * type.size())) {
      throw fields.errorAt(
          "fields",
          "'fields' needs 'within', and widths that add up to " + Byte.SIZE * type.size());
    }
    double margin =
        fields
            .find("margin")
            .map(node -> ElementType.F64.toDouble(ElementType.F64.parse(node)))
            .orElse(0.0);
    if (!(margin >= 0) || Double.isInfinite(margin)) {
      throw fields.get("margin").mustBe("a finite number that is not negative");
    }
    return fields
        .atMostOneOf(KEYS)
        .map(
            key ->
                new Tolerance(
                    Rule.values()[1 + KEYS.indexOf(key)],
                    fields.get(key).unsigned(63),
                    widths,
                    margin))
        .orElse(new Tolerance(Rule.EXACT, 0, widths, margin));
  }

  /** Returns one of so many ULP for floats, or so many steps for integers. */
  public static Tolerance of(ElementType type, long amount) {
    return new Tolerance(type.isFloat() ? Rule.ULP : Rule.WITHIN, amount, List.of(), 0);
  }

  /** Takes the bits of two values. */
  public boolean accepts(ElementType type, long wanted, long actual) {
    if (wanted == actual
        || (isNan(type, wanted) && isNan(type, actual))
        || (margin > 0 && Math.abs(type.toDouble(wanted) - type.toDouble(actual)) <= margin)) {
      return true;
    }
    return switch (rule) {
      case EXACT -> false;
      case ULP -> acceptsUlp(type, wanted, actual);
      case PIGLIT_ULP -> acceptsAsPiglit(type, wanted, actual);
      case WITHIN -> acceptsEachField(type, wanted, actual);
    };
  }

  String describe() {
    String own =
        switch (rule) {
          case EXACT -> "";
          case ULP, PIGLIT_ULP -> "within " + amount + " ULP";
          case WITHIN -> "within " + amount + (fields.isEmpty() ? "" : " in each field");
        };
    return margin == 0 ? own : (own.isEmpty() ? "within " : own + " or ") + margin;
  }

  private boolean acceptsEachField(ElementType type, long wanted, long actual) {
    int end = 0;
    for (int width : fields.isEmpty() ? List.of(Byte.SIZE * type.size()) : fields) {
      end += width;
      if (!isNear(field(type, wanted, end, width), field(type, actual, end, width))) {
        return false;
      }
    }
    return true;
  }

  /** Returns the field below a bit, as a number that compares as a signed one. */
  private static long field(ElementType type, long bits, int end, int width) {
    long top = bits << (Long.SIZE - end);
    return type.isSigned()
        ? top >> (Long.SIZE - width)
        : (top >>> (Long.SIZE - width)) ^ Long.MIN_VALUE;
  }

  private boolean acceptsUlp(ElementType type, long wanted, long actual) {
    return Double.isFinite(type.toDouble(wanted))
        && Double.isFinite(type.toDouble(actual))
        && isNear(ordinal(type, wanted), ordinal(type, actual));
  }

  /**
   * piglit measures in steps from the expected value away from zero, and fails only a NaN or a
   * distance that compares as greater. So where it expects a NaN or an infinity, any number passes.
   * It judges a half as the float with the same fields.
   */
  private boolean acceptsAsPiglit(ElementType type, long wanted, long actual) {
    if (isNan(type, actual)) {
      return false;
    }
    if (type == ElementType.F64) {
      double expected = type.toDouble(wanted);
      double step = Math.nextUp(Math.abs(expected)) - Math.abs(expected);
      return !(Math.abs(type.toDouble(actual) - expected) > amount * step);
    }
    float expected = asFloat(type, wanted);
    float step = Math.nextUp(Math.abs(expected)) - Math.abs(expected);
    float steps = type == ElementType.F16 ? amount * 8192f : amount;
    return !(Math.abs(asFloat(type, actual) - expected) > steps * step);
  }

  private static float asFloat(ElementType type, long bits) {
    boolean denormalHalf = type == ElementType.F16 && (bits & 0x7c00) == 0;
    return (float) Math.scalb(type.toDouble(bits), denormalHalf ? -112 : 0);
  }

  private boolean isNear(long one, long other) {
    return Long.compareUnsigned(Math.max(one, other) - Math.min(one, other), amount) <= 0;
  }

  /** Numbers the floats in order, with both zeros at 0. */
  private static long ordinal(ElementType type, long bits) {
    return (bits & type.signBit()) == 0 ? bits : -(bits ^ type.signBit());
  }

  private static boolean isNan(ElementType type, long bits) {
    return type.isFloat() && Double.isNaN(type.toDouble(bits));
  }
}
