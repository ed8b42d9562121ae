package dev.gpudiff.protocol;

import java.util.ArrayList;
import java.util.List;

/**
 * Where a recompiler says that it departs from the guest machine. All else is held to exact bits.
 *
 * @param subgroupAsWave whether it runs only where a subgroup is as wide as the wave
 * @param floatModes the values of MODE on entry under which it translates floats; empty for all
 * @param anyNan whether a NaN that it computes may be any other
 * @param anyDenormal whether it may keep or flush denormals, whatever MODE says
 */
public record DeclaredLimits(
    boolean subgroupAsWave, List<Integer> floatModes, boolean anyNan, boolean anyDenormal) {
  /** No limit. */
  public static final DeclaredLimits NONE = new DeclaredLimits(false, List.of(), false, false);

  /** How the reason starts when a limit keeps a case from a side. */
  public static final String REFUSAL = "declared limit: it needs ";

  /** Returns the limits as results name them. */
  public List<String> labels() {
    List<String> labels = new ArrayList<>();
    if (subgroupAsWave) {
      labels.add("subgroup-as-wave");
    }
    floatModes.forEach(mode -> labels.add("float-mode-" + mode));
    if (anyNan) {
      labels.add("any-nan");
    }
    if (anyDenormal) {
      labels.add("any-denormal");
    }
    return labels;
  }

  /** Returns these limits, with freedom in floats only where another side's labels have it too. */
  public DeclaredLimits sharedWith(List<String> others) {
    return new DeclaredLimits(
        subgroupAsWave,
        floatModes,
        anyNan && others.contains("any-nan"),
        anyDenormal && others.contains("any-denormal"));
  }
}
