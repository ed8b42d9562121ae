package dev.gpudiff.harness.cache;

import dev.gpudiff.results.CaseResult;
import java.util.Map;

/**
 * The result of a case on a device, with all else that it depends on.
 *
 * @param build that made the modules, ran the reference and gave the verdict
 */
public record Precedent(String build, Basis base, Basis head, CaseResult result) {
  /**
   * What a module depends on in the side that made it.
   *
   * @param side its fingerprint, or a name for all sides that differ only in their switches
   * @param switches for the second kind, the setting of each that was asked for
   */
  public record Basis(String side, Map<String, Boolean> switches) {}
}
