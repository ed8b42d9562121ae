package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.PairBuilder;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** SMEM. A wave's loads are uniform; its stores and atomics are left to lane 0. */
final class ScalarMemory {
  /** {@code s_scratch} counts its register's offset in units of this many bytes. */
  private static final int SCRATCH_UNIT = 64;

  private static final List<String> CACHE_CONTROLS =
      List.of(
          "s_gl1_inv",
          "s_dcache_inv",
          "s_dcache_wb",
          "s_dcache_discard",
          "s_dcache_discard_x2",
          "s_atc_probe",
          "s_atc_probe_buffer");

  private ScalarMemory() {}

  static void addTo(Translations translations) {
    Map<String, Movement> movements = new HashMap<>();
    for (String count : List.of("", "x2", "x4", "x8", "x16")) {
      movements.put("load_dword" + count, Movement.loadDwords());
      movements.put("store_dword" + count, Movement.storeDwords());
    }
    Atomic.BY_SUFFIX.forEach(
        (suffix, atomic) -> {
          movements.put("atomic_" + suffix, update(atomic));
          movements.put("atomic_" + suffix + "_x2", update(atomic));
        });
    VectorMemory.define(translations, "s_", movements, site -> direct(site, 1));
    VectorMemory.define(translations, "s_scratch_", movements, site -> direct(site, SCRATCH_UNIT));
    VectorMemory.define(translations, "s_buffer_", movements, ScalarMemory::buffered);

    CACHE_CONTROLS.forEach(mnemonic -> translations.define(mnemonic, site -> {}));
    for (String clock : List.of("s_memtime", "s_memrealtime")) {
      translations.define(
          clock, site -> site.write(Role.DST, site.ir().pairs().constant(0).dwords()));
    }
    translations.define(
        "s_get_waveid_in_workgroup", site -> site.result(site.ir().op(Op.WAVE_ID, Type.U32)));
  }

  private static Movement update(Atomic atomic) {
    return (site, addressing) -> {
      Builder ir = site.ir();
      List<Node> old =
          addressing.update(
              ir, atomic, Movement.dwords(site, Role.DST), Movement.data(site, Role.DATA));
      if (site.instruction().has(Role.DST)) {
        site.write(
            Role.DST,
            old.stream()
                .map(dword -> ir.op(Op.READ_LANE, Type.U32, dword, ir.constant(0)))
                .toList());
      }
    };
  }

  private static Node enabled(Site site) {
    return site.instruction().has(Role.DATA) ? site.ir().eq(site.lane(), 0) : site.ir().bool(true);
  }

  private static Addressing direct(Site site, int unit) {
    Builder ir = site.ir().folding();
    PairBuilder pairs = ir.pairs();
    int immediate = site.instruction().field(Field.OFFSET);
    Node offset = site.read(Role.SOFFSET);
    Pair sum = pairs.add(site.pair(Role.BASE), immediate & 3);
    if (!offset.is(0)) {
      sum =
          pairs.add(
              sum, unit == 1 ? pairs.zeroExtend(offset) : pairs.mulU(offset, ir.constant(unit)));
    }
    Pair address = aligned(ir, sum);
    Footprint.Sum place = new Footprint.Sum(List.of(address.low()), ir.constant(0), immediate & ~3);
    return Addressing.linear(Access.Space.MEMORY, address, enabled(site), place);
  }

  private static Addressing buffered(Site site) {
    Descriptor descriptor = Descriptor.of(site);
    Builder ir = descriptor.ir();
    PairBuilder pairs = ir.pairs();
    Node start =
        ir.and(ir.add(site.read(Role.SOFFSET), site.instruction().field(Field.OFFSET)), ~3);
    Pair address = pairs.add(aligned(ir, descriptor.base()), pairs.zeroExtend(start));
    Pair bytes = pairs.mulU(descriptor.records(), ir.maxU(descriptor.stride(), 1));
    Node room = Dwords.excess(ir, Sign.UNSIGNED.saturate(ir, bytes), start);
    Node enabled = enabled(site);
    return (offset, size) -> {
      Footprint place = new Footprint.Sum(List.of(address.low()), ir.constant(0), offset);
      Node inRange = ir.and(enabled, ir.geU(room, offset + size));
      return List.of(new Element(Access.Space.MEMORY, address, offset, inRange, place, 0, size));
    };
  }

  private static Pair aligned(Builder ir, Pair address) {
    return new Pair(ir.and(address.low(), ~3), address.high());
  }
}
