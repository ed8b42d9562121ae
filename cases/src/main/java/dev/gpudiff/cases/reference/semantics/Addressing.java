package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Element;

/** How a memory instruction finds each lane's elements. */
interface Addressing {
  /** Reads the address registers; they may lie in the core's first two sources afterwards. */
  void prepare(Core core);

  /** Places the element that starts {@code place} bytes into its lane's access. */
  void locate(Core core, Element element, int place, int size);
}
