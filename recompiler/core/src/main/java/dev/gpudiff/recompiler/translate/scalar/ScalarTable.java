package dev.gpudiff.recompiler.translate.scalar;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.integer.Carried;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The shapes that scalar instructions come in. */
record ScalarTable(Translations translations) {
  /** Defines an instruction that does its own writing. */
  void define(String mnemonic, BiConsumer<Site, Builder> translation) {
    translations.define(mnemonic, site -> translation.accept(site, site.ir()));
  }

  /** Defines an instruction that leaves SCC alone. */
  void unary(String mnemonic, Dwords.Unary function) {
    define(mnemonic, (site, ir) -> site.result(function.apply(ir, first(site))));
  }

  /** Defines an instruction that leaves SCC alone. */
  void binary(String mnemonic, Dwords.Binary function) {
    define(mnemonic, (site, ir) -> site.result(function.apply(ir, first(site), second(site))));
  }

  /** Defines an instruction whose SCC says that the result is not zero. */
  void tested(String mnemonic, BiFunction<Site, Builder, List<Node>> result) {
    define(
        mnemonic,
        (site, ir) -> {
          List<Node> dwords = result.apply(site, ir);
          site.write(Role.DST, dwords);
          site.setScc(isNonZero(ir, dwords));
        });
  }

  /** Defines an instruction whose SCC says that the resulting dword is not zero. */
  void testedBinary(String mnemonic, Dwords.Binary function) {
    tested(mnemonic, (site, ir) -> List.of(function.apply(ir, first(site), second(site))));
  }

  /** Defines an instruction with a result and a flag of its own. */
  void flagged(String mnemonic, BiFunction<Site, Builder, Carried> result) {
    define(
        mnemonic,
        (site, ir) -> {
          Carried carried = result.apply(site, ir);
          site.result(carried.value());
          site.setScc(carried.carry());
        });
  }

  static Node first(Site site) {
    return site.read(Role.SRC0);
  }

  /** Returns the second source, which in SOPK is the sign-extended immediate. */
  static Node second(Site site) {
    return site.instruction().has(Role.SRC1)
        ? site.read(Role.SRC1)
        : site.ir().constant((short) site.instruction().field(Field.SIMM16));
  }

  /** Returns a source that is as wide as the result. */
  static List<Node> source(Site site, Role role) {
    return site.dwords(role, site.width(Role.DST));
  }

  static List<Node> zip(Builder ir, List<Node> a, List<Node> b, Dwords.Binary function) {
    return IntStream.range(0, a.size())
        .mapToObj(dword -> function.apply(ir, a.get(dword), b.get(dword)))
        .toList();
  }

  static Node isNonZero(Builder ir, List<Node> dwords) {
    return ir.ne(dwords.stream().reduce(ir::or).orElseThrow(), 0);
  }
}
