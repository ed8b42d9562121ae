package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.ir.Node;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The float forms of {@code v_cmp} and {@code v_cmpx}. */
final class CompareOpcodes {
  /** A condition, by its name and that of its opposite. */
  private record Condition(String name, String opposite, BiFunction<Real, Real, Node> test) {}

  private static final List<Condition> CONDITIONS =
      List.of(
          new Condition("f", "tru", (a, b) -> a.ir().bool(false)),
          new Condition("lt", "nlt", Order::isLess),
          new Condition("eq", "neq", Order::isEqual),
          new Condition("le", "nle", Order::isAtMost),
          new Condition("gt", "ngt", (a, b) -> Order.isLess(b, a)),
          new Condition("lg", "nlg", Order::isLessOrGreater),
          new Condition("ge", "nge", (a, b) -> Order.isAtMost(b, a)),
          new Condition("o", "u", Order::isOrdered));

  private CompareOpcodes() {}

  static void addTo(FloatTable table) {
    for (FloatFormat format : FloatFormat.values()) {
      for (Condition condition : CONDITIONS) {
        Function<Sources, Node> test = in -> condition.test().apply(in.real(0), in.real(1));
        define(table, condition.name(), format, test);
        define(table, condition.opposite(), format, in -> in.ir().not(test.apply(in)));
      }
      define(table, "class", format, in -> Order.isOfClass(in.raw(0), in.dword(1)));
    }
  }

  private static void define(
      FloatTable table, String name, FloatFormat format, Function<Sources, Node> test) {
    Operation operation =
        new Operation("cmp_" + name, format, in -> Wide.of(in.ir(), test.apply(in)));
    for (String family : List.of("cmp_", "cmpx_")) {
      table.define(
          format.mnemonic(family + name),
          site -> site.vector().maskResult(site.call(operation).low()));
    }
  }
}
