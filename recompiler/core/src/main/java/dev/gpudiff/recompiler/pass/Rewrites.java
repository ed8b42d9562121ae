package dev.gpudiff.recompiler.pass;

import dev.gpudiff.protocol.Rewrite;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The one counter that every rewrite passes through, so that a fault can be bisected to one. */
public final class Rewrites {
  private final Predicate<String> isOn;
  private final Predicate<String> isLimited;
  private int allowance;
  private final List<Rewrite> log = new ArrayList<>();

  /**
   * Starts a recompilation's count.
   *
   * @param limit how many rewrites may happen; the code is right wherever they stop
   */
  public Rewrites(Predicate<String> isOn, int limit) {
    this(isOn, rule -> true, limit);
  }

  /** Starts a count in which only some rules are held to the limit. */
  public Rewrites(Predicate<String> isOn, Predicate<String> isLimited, int limit) {
    this.isOn = isOn;
    this.isLimited = isLimited;
    allowance = limit;
  }

  /** Returns whether a change or a rule is switched on. */
  public boolean isOn(String name) {
    return isOn.test(name);
  }

  /**
   * Asks leave to apply a rule once. The caller must apply it if, and only if, this returns true.
   */
  public boolean apply(String rule, int guestOffset) {
    if (!isOn(rule)) {
      return false;
    }
    if (isLimited.test(rule)) {
      if (allowance <= 0) {
        return false;
      }
      allowance--;
    }
    return log.add(new Rewrite(rule, guestOffset));
  }

  public List<Rewrite> log() {
    return List.copyOf(log);
  }
}
