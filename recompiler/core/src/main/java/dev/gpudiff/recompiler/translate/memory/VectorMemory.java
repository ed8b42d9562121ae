package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.integer.Sign;
import dev.gpudiff.recompiler.translate.memory.Movement.Part;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The loads, stores and atomics that MUBUF, FLAT, GLOBAL and SCRATCH have in common. */
final class VectorMemory {
  private VectorMemory() {}

  static void addTo(Translations translations) {
    Map<String, Movement> movements = movements();
    define(translations, "buffer_", movements, BufferAddressing::new);
    define(translations, "flat_", movements, FlatAddressing::new);
    define(translations, "global_", movements, VectorMemory::global);
    define(translations, "scratch_", movements, ScratchAddressing::of);
    define(
        translations,
        "global_",
        Map.of(
            "load_dword_addtid",
            Movement.loadDwords(),
            "store_dword_addtid",
            Movement.storeDwords()),
        VectorMemory::globalByLane);
    translations.define("buffer_gl0_inv", site -> {});
    translations.define("buffer_gl1_inv", site -> {});
  }

  /** Defines those of the movements that a format has. */
  static void define(
      Translations translations,
      String prefix,
      Map<String, Movement> movements,
      Function<Site, Addressing> addressing) {
    movements.forEach(
        (suffix, movement) -> {
          if (Opcodes.find(prefix + suffix).isPresent()) {
            translations.define(
                prefix + suffix, site -> movement.run(site, addressing.apply(site)));
          }
        });
  }

  private static Map<String, Movement> movements() {
    Map<String, Movement> movements = new HashMap<>();
    for (String count : List.of("", "x2", "x3", "x4")) {
      movements.put("load_dword" + count, Movement.loadDwords());
      movements.put("store_dword" + count, Movement.storeDwords());
    }
    Map.of("", Part.WHOLE, "_d16", Part.LOW_HALF, "_d16_hi", Part.HIGH_HALF)
        .forEach(
            (suffix, part) -> {
              movements.put("load_ubyte" + suffix, Movement.load(Sign.UNSIGNED, 1, part));
              movements.put("load_sbyte" + suffix, Movement.load(Sign.SIGNED, 1, part));
              movements.put("load_short" + suffix, Movement.load(Sign.UNSIGNED, 2, part));
              movements.put("store_byte" + suffix, Movement.store(1, part));
              movements.put("store_short" + suffix, Movement.store(2, part));
            });
    movements.put("load_ushort", Movement.load(Sign.UNSIGNED, 2, Part.WHOLE));
    movements.put("load_sshort", Movement.load(Sign.SIGNED, 2, Part.WHOLE));
    Atomic.BY_SUFFIX.forEach(
        (suffix, atomic) -> {
          movements.put("atomic_" + suffix, Movement.update(atomic));
          movements.put("atomic_" + suffix + "_x2", Movement.update(atomic));
        });
    return movements;
  }

  private static Addressing global(Site site) {
    if (site.instruction().has(Role.BASE)) {
      return fromBase(site, site.pair(Role.BASE), site.read(Role.ADDR));
    }
    Pair address = site.pair(Role.ADDR);
    return linear(site, address, List.of(), address.low());
  }

  private static Addressing globalByLane(Site site) {
    Pair base =
        site.instruction().has(Role.BASE) ? site.pair(Role.BASE) : site.ir().pairs().constant(0);
    return fromBase(site, base, site.ir().shl(site.lane(), 2));
  }

  private static Addressing fromBase(Site site, Pair base, Node offset) {
    PairBuilder pairs = site.ir().folding().pairs();
    Pair address = offset.is(0) ? base : pairs.add(base, pairs.zeroExtend(offset));
    return linear(site, address, List.of(base.low()), offset);
  }

  private static Addressing linear(Site site, Pair address, List<Node> bases, Node offset) {
    Footprint.Sum place = new Footprint.Sum(bases, offset, site.instruction().field(Field.OFFSET));
    return Addressing.linear(Access.Space.MEMORY, address, site.exec(), place);
  }
}
