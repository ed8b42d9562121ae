package dev.gpudiff.cases.reference.state;

/** Why bits are open, as flags that combine with OR. Lower flags are the more telling. */
public final class Causes {
  public static final int RACY = 1;
  public static final int ATOMIC_ORDER = 2;
  public static final int CLOCK = 4;
  public static final int DISPUTED = 8;
  public static final int UNINITIALISED = 16;
  public static final int APPROXIMATE = 32;

  private Causes() {}
}
