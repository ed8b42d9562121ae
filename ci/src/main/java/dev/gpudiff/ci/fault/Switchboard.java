package dev.gpudiff.ci.fault;

import java.util.function.Supplier;

/** What each rerouted site asks first. Only the rerouted classes use its public methods. */
public final class Switchboard {
  /** Far more sites than any case passes. Nothing else can end a loop that a fault made endless. */
  private static final long MOST_STEPS = 1L << 26;

  /** Decides, for one thread, which sites do something else than their source says. */
  interface Diversion {
    boolean takes(int site);

    Object run(int site, Object[] operands);
  }

  private static final class Setting {
    final Diversion diversion;
    long steps;

    Setting(Diversion diversion) {
      this.diversion = diversion;
    }
  }

  private static final ThreadLocal<Setting> SETTING = new ThreadLocal<>();

  private Switchboard() {}

  /** Does some work with the rerouted classes. */
  static <T> T with(Diversion diversion, Supplier<T> work) {
    SETTING.set(new Setting(diversion));
    try {
      return work.get();
    } finally {
      SETTING.remove();
    }
  }

  /** Returns the diversion that plants a fault. */
  static Diversion planting(Fault fault) {
    int faulty = fault.site().id();
    return new Diversion() {
      @Override
      public boolean takes(int site) {
        return site == faulty;
      }

      @Override
      public Object run(int site, Object[] operands) {
        return fault.effect().apply(operands);
      }
    };
  }

  /** Returns whether a site must call {@link #divert}. */
  public static boolean diverts(int site) {
    Setting setting = SETTING.get();
    if (++setting.steps > MOST_STEPS) {
      throw new IllegalStateException("the recompiler does not end");
    }
    return setting.diversion.takes(site);
  }

  /** Returns what a site gives for its operands. */
  public static Object divert(int site, Object[] operands) {
    return SETTING.get().diversion.run(site, operands);
  }
}
