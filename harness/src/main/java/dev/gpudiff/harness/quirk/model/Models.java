package dev.gpudiff.harness.quirk.model;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Every model, by the name that quirk files give it. */
public final class Models {
  /** The models, sorted by name. */
  public static final SortedMap<String, Model> BY_NAME =
      Collections.unmodifiableSortedMap(
          new TreeMap<>(
              Map.ofEntries(
                  Map.entry("uncut-product", new UncutProduct()),
                  Map.entry("unordered-ballot", new UnorderedBallot()),
                  Map.entry("spilling-half", new SpillingHalf()),
                  Map.entry("unsigned-extremes", new UnsignedExtremes()),
                  Map.entry("flushed-denormals", new FlushedDenormals()),
                  Map.entry("split-fma", new SplitFma()),
                  Map.entry("lost-carry", new LostCarry()),
                  Map.entry("widened-barrier", new WidenedBarrier()),
                  Map.entry("negated-zero-test", new NegatedZeroTest()),
                  Map.entry("hanging-read", new HangingRead()),
                  Map.entry("unsigned-remainder", new UnsignedRemainder()))));

  private Models() {}
}
