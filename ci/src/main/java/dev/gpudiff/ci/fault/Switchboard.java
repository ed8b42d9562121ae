package dev.gpudiff.ci.fault;

import java.util.BitSet;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What each rerouted call asks first. Only the rerouted classes use its public methods. */
public final class Switchboard {
  private record Setting(@Nullable Fault fault, BitSet reached) {}

  private static final ThreadLocal<Setting> SETTING =
      ThreadLocal.withInitial(() -> new Setting(null, new BitSet()));

  private Switchboard() {}

  /** Does some work with a fault or none, and notes the id of each call that it reaches. */
  static <T> T with(@Nullable Fault fault, BitSet reached, Supplier<T> work) {
    SETTING.set(new Setting(fault, reached));
    try {
      return work.get();
    } finally {
      SETTING.remove();
    }
  }

  /** Returns whether this call is the faulty one. */
  public static boolean diverts(int call) {
    Setting setting = SETTING.get();
    setting.reached().set(call);
    return setting.fault() != null && setting.fault().call().id() == call;
  }

  /** Returns what the faulty call gives for its receiver and arguments. */
  public static Object divert(Object[] operands) {
    return Objects.requireNonNull(SETTING.get().fault()).effect().apply(operands);
  }
}
