package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The atomics of LDS. */
final class DataShareAtomics {
  /** In a {@code src2} instruction's offset: the distance is in the address register's top bits. */
  private static final int DISTANCE_IN_ADDRESS = 0x8000;

  private static final int ADDRESS_BITS = 17;

  private final Translations translations;

  private DataShareAtomics(Translations translations) {
    this.translations = translations;
  }

  static void addTo(Translations translations) {
    DataShareAtomics atomics = new DataShareAtomics(translations);
    atomics.define("add", "u", Atomic.ADD);
    atomics.define("sub", "u", Atomic.SUB);
    atomics.define("rsub", "u", Atomic.REVERSE_SUB);
    atomics.define("inc", "u", Atomic.INCREMENT);
    atomics.define("dec", "u", Atomic.DECREMENT);
    atomics.define("min", "i", Atomic.MIN_S);
    atomics.define("max", "i", Atomic.MAX_S);
    atomics.define("min", "u", Atomic.MIN_U);
    atomics.define("max", "u", Atomic.MAX_U);
    atomics.define("and", "b", Atomic.AND);
    atomics.define("or", "b", Atomic.OR);
    atomics.define("xor", "b", Atomic.XOR);
    atomics.define("mskor", "b", Atomic.MASKED_OR);
    atomics.define("wrap", "b", Atomic.WRAP);
    atomics.define("wrxchg", "b", Atomic.SWAP);
    atomics.define("condxchg32", "b", Atomic.CONDITIONAL_SWAP);
    atomics.define("cmpst", "b", Atomic.COMPARE_SWAP);
    atomics.define("cmpst", "f", Atomic.FLOAT_COMPARE_SWAP);
    atomics.define("add", "f", Atomic.FLOAT_ADD);
    atomics.define("min", "f", Atomic.FLOAT_MIN);
    atomics.define("max", "f", Atomic.FLOAT_MAX);
    DataShare.define(translations, "ds_write_src2_b32", site -> fromMemory(site, Atomic.SWAP, 1));
    DataShare.define(translations, "ds_write_src2_b64", site -> fromMemory(site, Atomic.SWAP, 2));
    DataShare.define(translations, "ds_append", site -> count(site, Atomic.ADD));
    DataShare.define(translations, "ds_consume", site -> count(site, Atomic.SUB));
  }

  /** Defines the forms that an operation has. */
  private void define(String operation, String kind, Atomic atomic) {
    for (int dwords : List.of(1, 2)) {
      String stem = "ds_" + operation;
      String type = "_" + kind + 32 * dwords;
      defineIfListed(stem + type, site -> fromRegisters(site, atomic, dwords));
      defineIfListed(
          stem + "_rtn" + type, site -> site.write(Role.DST, fromRegisters(site, atomic, dwords)));
      defineIfListed(stem + "_src2" + type, site -> fromMemory(site, atomic, dwords));
    }
  }

  private void defineIfListed(String mnemonic, Consumer<Site> translation) {
    if (Opcodes.find(mnemonic).isPresent()) {
      DataShare.define(translations, mnemonic, translation);
    }
  }

  private static List<Node> fromRegisters(Site site, Atomic atomic, int dwords) {
    // Unlike the other formats, DS names the comparand first.
    boolean compares = site.instruction().mnemonic().startsWith("ds_cmpst");
    List<Node> operands =
        (compares ? Stream.of(Role.DATA1, Role.DATA) : Stream.of(Role.DATA, Role.DATA1))
            .filter(site.instruction()::has)
            .flatMap(role -> site.dwords(role, dwords).stream())
            .toList();
    return DataShare.addressed(site)
        .update(site.ir(), atomic, dwords, atomic.withMode(site, operands));
  }

  /** The operand is in LDS too, a signed number of dwords away. */
  private static void fromMemory(Site site, Atomic atomic, int dwords) {
    Builder ir = site.ir().folding();
    int offset = site.instruction().field(Field.OFFSET);
    Node address = site.read(Role.ADDR);
    Node distance = ir.extractS(ir.constant(offset), 0, 15);
    if ((offset & DISTANCE_IN_ADDRESS) != 0) {
      distance = ir.sar(address, ADDRESS_BITS);
      address = ir.extractU(address, 0, ADDRESS_BITS);
    }
    List<Node> operand =
        Addressing.lds(site, List.of(), ir.add(address, ir.shl(distance, 2)), 0)
            .loadDwords(ir, dwords);
    Addressing.lds(site, List.of(), address, 0)
        .update(ir, atomic, dwords, atomic.withMode(site, operand));
  }

  /** One lane moves the counter for the whole wave. In LDS, its address is the offset alone. */
  private static void count(Site site, Atomic atomic) {
    Builder ir = site.ir().folding();
    List<Node> exec = site.mask(Operand.Sgpr.EXEC_LO);
    Node lanes = exec.stream().map(ir::bitCount).reduce(ir::add).orElseThrow();
    Node zero = ir.constant(0);
    Footprint.Sum place =
        new Footprint.Sum(List.of(), zero, site.instruction().field(Field.OFFSET));
    Node old =
        Addressing.linear(
                Access.Space.LDS, ir.pairs().zeroExtend(zero), ir.eq(site.lane(), 0), place)
            .update(ir, atomic, 1, List.of(lanes))
            .get(0);
    site.result(ir.op(Op.READ_LANE, Type.U32, old, zero));
  }
}
