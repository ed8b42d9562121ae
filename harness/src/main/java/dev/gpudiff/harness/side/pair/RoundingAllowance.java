package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.format.Tolerance;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How far a buffer's rounded values may be from another module's.
 *
 * @param as the type of all its elements; without one, its floats as it declares them
 * @param stated whether the user gave it
 */
public record RoundingAllowance(Optional<ElementType> as, int amount, boolean stated) {
  /** Some twenty operations' worth: Vulkan allows a division 2.5 ULP, and exp 3 or more. */
  public static final int DEFAULT_ULP = 64;

  private static final List<String> TYPES =
      Arrays.stream(ElementType.values()).map(ElementType::key).toList();

  /** Returns none for a buffer that Vulkan leaves no freedom in. */
  public static Optional<RoundingAllowance> of(DataSet.Buffer buffer) {
    boolean rounded = buffer.writes() == ShaderInterface.Writes.ROUNDED;
    if (buffer.tolerance().isEmpty()) {
      return rounded
          ? Optional.of(new RoundingAllowance(Optional.empty(), DEFAULT_ULP, false))
          : Optional.empty();
    }
    Node node = buffer.tolerance().get();
    if (!rounded) {
      throw node.error(
          "no rounded float reaches "
              + buffer.name()
              + ", so it must match exactly; remove 'tolerance'");
    }
    return Optional.of(stated(buffer, node));
  }

  /** Reads a buffer's {@code tolerance}. */
  static RoundingAllowance stated(DataSet.Buffer buffer, Node node) {
    Fields fields = node.fields(List.of("as", "ulp", "within"));
    Optional<ElementType> as =
        fields.find("as").map(type -> ElementType.values()[type.choice(TYPES)]);
    boolean floats = as.map(ElementType::isFloat).orElse(true);
    fields.refuse(
        List.of(floats ? "within" : "ulp"),
        floats ? "needs an integer type in 'as'" : "is for floats; give 'within'");
    RoundingAllowance allowance =
        new RoundingAllowance(
            as, fields.get(floats ? "ulp" : "within").integer(0, Integer.MAX_VALUE), true);
    if (allowance.elements(buffer).isEmpty()) {
      throw node.error(buffer.name() + " declares no float; say in 'as' what it holds");
    }
    return allowance;
  }

  /** Returns the bytes of the elements that are near enough in two states of its buffer. */
  BitSet excused(DataSet.Buffer buffer, byte[] before, byte[] after) {
    BitSet bytes = new BitSet();
    elements(buffer.with(before))
        .forEach(
            (type, offsets) -> {
              Tolerance tolerance = Tolerance.of(type, amount);
              offsets.stream()
                  .filter(
                      at -> tolerance.accepts(type, type.load(before, at), type.load(after, at)))
                  .forEach(at -> bytes.set(at, at + type.size()));
            });
    return bytes;
  }

  /** Returns the offsets of the elements that it covers, by their type. */
  public Map<ElementType, BitSet> elements(DataSet.Buffer buffer) {
    Map<ElementType, BitSet> elements = new EnumMap<>(ElementType.class);
    if (as.isEmpty()) {
      buffer.forEachFloat(
          (type, at) -> elements.computeIfAbsent(type, key -> new BitSet()).set(at));
    } else {
      for (int at = 0; at + as.get().size() <= buffer.content().length; at += as.get().size()) {
        elements.computeIfAbsent(as.get(), key -> new BitSet()).set(at);
      }
    }
    return elements;
  }

  /**
   * Returns the bytes of the floats that no tolerance in ULP suits: those that a step in the inputs
   * moves by a quarter of this one, as happens where a difference cancels.
   */
  public BitSet illConditioned(DataSet.Buffer buffer, byte[] output, byte[] nudged) {
    BitSet bytes = new BitSet();
    buffer.forEachFloat(
        (type, at) -> {
          if (Long.compareUnsigned(
                  type.load(output, at) - type.load(nudged, at) + amount / 4, amount / 2)
              > 0) {
            bytes.set(at, at + type.size());
          }
        });
    return bytes;
  }
}
