package dev.gpudiff.results;

import java.util.Map;
import java.util.TreeMap;

/**
 * The SPIR-V that a side made of a case.
 *
 * @param sha256 of its little-endian words, in hex
 * @param rulesFired how often each rule was applied
 * @param recompileSeconds by the wall clock, in the run that made it
 * @param cached whether it came from the cache
 */
public record ModuleInfo(
    int words,
    String sha256,
    Map<String, Integer> rulesFired,
    double recompileSeconds,
    boolean cached) {
  /** Keeps the counts in the smallest kind of map, since a large run holds very many. */
  public ModuleInfo {
    rulesFired = Map.copyOf(rulesFired);
  }

  /** Returns two modules of one case as one. */
  public ModuleInfo plus(ModuleInfo other) {
    Map<String, Integer> fired = new TreeMap<>(rulesFired);
    other.rulesFired.forEach((rule, count) -> fired.merge(rule, count, Integer::sum));
    return new ModuleInfo(
        words + other.words,
        Digest.of(sha256 + other.sha256),
        fired,
        recompileSeconds + other.recompileSeconds,
        cached && other.cached);
  }

  /** Returns the same module, as from the cache or not. */
  public ModuleInfo withCached(boolean fromCache) {
    return new ModuleInfo(words, sha256, rulesFired, recompileSeconds, fromCache);
  }
}
