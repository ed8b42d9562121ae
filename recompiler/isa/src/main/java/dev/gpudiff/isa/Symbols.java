package dev.gpudiff.isa;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The labels and constants of one pass over a source. Forward references use the pass before. */
final class Symbols {
  private final Map<String, Expression.Value> earlier;
  private final Map<String, Expression.Value> defined = new HashMap<>();
  private final Map<String, Integer> numberedLabels = new HashMap<>();
  private @Nullable Reference firstUnknown;
  private boolean lookedAhead;
  private int here;

  private record Reference(String name, Cursor cursor) {}

  Symbols() {
    this(Map.of());
  }

  private Symbols(Map<String, Expression.Value> earlier) {
    this.earlier = earlier;
    VersionSyntax.NAMES.forEach((name, value) -> defined.put(name, Expression.Value.of(value)));
  }

  Symbols nextPass() {
    return new Symbols(defined);
  }

  /** Returns the offset of the statement being read. */
  int here() {
    return here;
  }

  void moveTo(int offset) {
    here = offset;
  }

  void label(String name, Cursor cursor) {
    String key = name;
    if (Character.isDigit(name.charAt(0))) {
      key = numbered(name, true);
      numberedLabels.merge(name, 1, Integer::sum);
    }
    if (defined.put(key, Expression.Value.address(here)) != null) {
      throw cursor.error("'" + name + "' is already defined");
    }
  }

  void set(String name, Expression.Value value) {
    defined.put(name, value);
  }

  /** Returns the name under which the next, or else the latest, label with a number is kept. */
  String numbered(String number, boolean forward) {
    return number + "#" + (numberedLabels.getOrDefault(number, 0) + (forward ? 1 : 0));
  }

  Expression.Value value(String name, Cursor cursor) {
    if (name.equals(".")) {
      return Expression.Value.address(here);
    }
    Expression.Value value = defined.get(name);
    if (value == null) {
      lookedAhead = true;
      value = earlier.getOrDefault(name, Expression.Value.UNKNOWN).deferred();
    }
    if (!value.known() && firstUnknown == null) {
      firstUnknown = new Reference(name, cursor);
    }
    return value;
  }

  /** Returns whether another pass would read the same values. */
  boolean isSettled() {
    return !lookedAhead || defined.equals(earlier);
  }

  void requireAllKnown() {
    if (firstUnknown != null) {
      String name = firstUnknown.name;
      throw firstUnknown.cursor.error(
          defined.containsKey(name)
              ? "'" + name + "' is defined in terms of itself"
              : "'"
                  + name.replaceFirst("#.*", "")
                  + "' is not a register, a label or a constant"
                  + Spelling.hint(name, new TreeSet<>(defined.keySet())));
    }
  }
}
