package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Cases for the opcode table's plain loads, stores and atomics, in every space that has them. */
final class MemoryCases {
  private MemoryCases() {}

  static SortedMap<String, String> all() {
    SortedMap<String, String> cases = new TreeMap<>();
    for (Space space : Space.values()) {
      String folder = "memory/" + space.label() + "/";
      cases.put(
          folder + "loads-and-stores",
          new CellCase(space, opcodes(space, Transfers::covers), new Transfers(space))
              .yaml(
                  "Every plain load and store, at eight alignments, spares the bytes around it."));
      for (int dwords : space.isScratch() ? List.<Integer>of() : List.of(1, 2)) {
        List<Opcode> atomics =
            opcodes(space, opcode -> Atomics.covers(opcode) && Atomics.dwordsOf(opcode) == dwords);
        cases.put(
            folder + "atomics-" + 32 * dwords,
            new CellCase(space, atomics, new Atomics(space, dwords))
                .yaml("Every " + 32 * dwords + "-bit atomic, on edge values."));
      }
    }
    cases.putAll(OrderCases.all());
    cases.put("memory/buffer/descriptor-modes", FieldCases.descriptorModes());
    return cases;
  }

  private static List<Opcode> opcodes(Space space, Predicate<Opcode> wanted) {
    return Opcodes.all().stream()
        .filter(
            opcode -> opcode.format() == space.format() && opcode.arches().contains(Arch.GFX1030))
        .filter(wanted)
        .toList();
  }
}
