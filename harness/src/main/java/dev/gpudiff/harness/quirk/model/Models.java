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
              Map.of(
                  "uncut-product", new UncutProduct(),
                  "unordered-ballot", new UnorderedBallot(),
                  "spilling-half", new SpillingHalf(),
                  "unsigned-extremes", new UnsignedExtremes(),
                  "flushed-denormals", new FlushedDenormals(),
                  "split-fma", new SplitFma(),
                  "lost-carry", new LostCarry(),
                  "unsigned-remainder", new UnsignedRemainder())));

  private Models() {}
}
