package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.integer.Sign;
import dev.gpudiff.recompiler.translate.memory.Movement.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The loads and stores of LDS. */
final class DataShare {
  private DataShare() {}

  static void addTo(Translations translations) {
    for (String type : List.of("b32", "b64", "b96", "b128")) {
      move(translations, "ds_read_" + type, Movement.loadDwords());
      move(translations, "ds_write_" + type, Movement.storeDwords());
    }
    for (int size : List.of(1, 2)) {
      narrow(translations, size);
    }
    for (int dwords : List.of(1, 2)) {
      twice(translations, "2", dwords, 1);
      twice(translations, "2st64", dwords, 64);
    }
    define(
        translations, "ds_read_addtid_b32", site -> Movement.loadDwords().run(site, byLane(site)));
    define(
        translations,
        "ds_write_addtid_b32",
        site -> Movement.storeDwords().run(site, byLane(site)));
    translations.define("ds_nop", site -> {});
    DataShareAtomics.addTo(translations);
  }

  /** Defines an instruction on LDS, and refuses it on GDS. */
  static void define(Translations translations, String mnemonic, Consumer<Site> translation) {
    translations.define(
        mnemonic,
        site -> {
          if (site.instruction().flag(Field.GDS)) {
            throw site.unsupported("gds");
          }
          translation.accept(site);
        });
  }

  /** Returns the bytes at the address register plus the instruction's offset. */
  static Addressing addressed(Site site) {
    return at(site, site.instruction().field(Field.OFFSET));
  }

  /** Returns a dword for each lane, from M0 plus the instruction's offset. */
  static Addressing byLane(Site site) {
    return Addressing.lds(
        site,
        List.of(base(site)),
        site.ir().shl(site.lane(), 2),
        site.instruction().field(Field.OFFSET));
  }

  /** Returns the address that M0 holds. */
  private static Node base(Site site) {
    return site.ir().folding().and(site.sgpr(Operand.Sgpr.M0), 0xffff);
  }

  private static Addressing at(Site site, int displacement) {
    return Addressing.lds(site, List.of(), site.read(Role.ADDR), displacement);
  }

  private static void move(Translations translations, String mnemonic, Movement movement) {
    define(translations, mnemonic, site -> movement.run(site, addressed(site)));
  }

  private static void narrow(Translations translations, int size) {
    move(translations, "ds_write_b" + 8 * size, Movement.store(size, Part.WHOLE));
    move(translations, "ds_write_b" + 8 * size + "_d16_hi", Movement.store(size, Part.HIGH_HALF));
    for (Sign sign : Sign.values()) {
      String stem = "ds_read_" + sign.type(8 * size);
      move(translations, stem, Movement.load(sign, size, Part.WHOLE));
      if (size == 1 || sign == Sign.UNSIGNED) {
        move(translations, stem + "_d16", Movement.load(sign, size, Part.LOW_HALF));
        move(translations, stem + "_d16_hi", Movement.load(sign, size, Part.HIGH_HALF));
      }
    }
  }

  /** Defines the instructions with two offsets, which count in steps of {@code values} values. */
  private static void twice(Translations translations, String infix, int dwords, int values) {
    String type = "_b" + 32 * dwords;
    int step = 4 * dwords * values;
    atBoth(
        translations,
        "ds_read" + infix + type,
        step,
        (site, place, data) -> place.loadDwords(site.ir(), dwords));
    atBoth(
        translations,
        "ds_write" + infix + type,
        step,
        (site, place, data) -> {
          place.storeDwords(site.ir(), Movement.data(site, data));
          return List.of();
        });
    atBoth(
        translations,
        "ds_wrxchg" + infix + "_rtn" + type,
        step,
        (site, place, data) ->
            place.update(site.ir(), Atomic.SWAP, dwords, Movement.data(site, data)));
  }

  /** One of the two accesses of an instruction; it returns its part of the result. */
  @FunctionalInterface
  private interface OneOfTwo {
    List<Node> run(Site site, Addressing place, Role data);
  }

  private static void atBoth(
      Translations translations, String mnemonic, int step, OneOfTwo access) {
    define(
        translations,
        mnemonic,
        site -> {
          int offsets = site.instruction().field(Field.OFFSET);
          List<Node> results =
              new ArrayList<>(access.run(site, at(site, (offsets & 0xff) * step), Role.DATA));
          // A store with equal offsets has one address, which gets DATA0.
          if (site.instruction().has(Role.DST) || (offsets & 0xff) != offsets >> 8) {
            results.addAll(access.run(site, at(site, (offsets >> 8) * step), Role.DATA1));
          }
          if (!results.isEmpty()) {
            site.write(Role.DST, results);
          }
        });
  }
}
