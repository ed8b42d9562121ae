package dev.gpudiff.cases.reference.state;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * For each scalar register, the lanes that on every machine are on in it or in EXEC, though it is
 * open in which. Compiled code parks lanes in a register like that during an {@code else} or a
 * loop, and it takes this fact to see that EXEC is determined again once they are back.
 */
final class ParkedLanes {
  private final Map<Integer, Long> byRegister = new HashMap<>();

  long in(int register) {
    return byRegister.isEmpty() ? 0 : byRegister.getOrDefault(register, 0L);
  }

  Set<Integer> registers() {
    return byRegister.keySet();
  }

  void note(int register, long lanes) {
    byRegister.put(register, lanes);
  }

  /** Forgets the masks that start in a range of registers. */
  void forget(int first, int last) {
    for (int register = first; register <= last && !byRegister.isEmpty(); register++) {
      byRegister.remove(register);
    }
  }

  void forgetAll() {
    byRegister.clear();
  }

  void copy(ParkedLanes other) {
    byRegister.clear();
    byRegister.putAll(other.byRegister);
  }
}
