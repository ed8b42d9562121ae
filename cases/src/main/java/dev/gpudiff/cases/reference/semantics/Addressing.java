package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;

/** How a memory instruction finds each lane's elements. */
interface Addressing {
  /** Reads the address registers; they may lie in the core's first two sources afterwards. */
  void prepare(Core core);

  /** Places the element that starts {@code place} bytes into its lane's access. */
  void locate(Core core, Element element, int place, int size);

  /** As {@link #locate}, for a load or a store, which gfx1013 may align. */
  default void locateTransfer(Core core, Element element, int place, int size) {
    locate(core, element, place, size);
    alignIfRival(core, element);
  }

  /** Aligns an element on gfx1013, where nobody measured whether the PS5 does. */
  static void alignIfRival(Core core, Element element) {
    if (core.isConsole() && element.isMisaligned() && core.takesRival(Dispute.MISALIGNED)) {
      element.align();
    }
  }
}
