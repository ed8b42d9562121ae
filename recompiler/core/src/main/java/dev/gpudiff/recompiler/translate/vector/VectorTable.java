package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.VectorSite;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The shapes that vector integer instructions come in. */
record VectorTable(Translations translations) {
  /** Defines an instruction that does its own writing. */
  void define(String mnemonic, BiConsumer<VectorSite, Builder> translation) {
    translations.defineVector(mnemonic, site -> translation.accept(site, site.ir()));
  }

  void unary(String mnemonic, Dwords.Unary function) {
    define(mnemonic, (site, ir) -> site.result(function.apply(ir, site.source(0))));
  }

  void binary(String mnemonic, Dwords.Binary function) {
    define(mnemonic, (site, ir) -> site.result(function.apply(ir, site.source(0), site.source(1))));
  }

  void ternary(String mnemonic, Dwords.Ternary function) {
    define(
        mnemonic,
        (site, ir) ->
            site.result(function.apply(ir, site.source(0), site.source(1), site.source(2))));
  }

  /**
   * Defines an instruction by its exact result, which is saturated under {@code clamp} and cut to a
   * dword otherwise.
   */
  void saturating(String mnemonic, Sign sign, BiFunction<VectorSite, Builder, Pair> exact) {
    define(mnemonic, (site, ir) -> site.result(narrow(site, sign, exact.apply(site, ir))));
  }

  static Node narrow(VectorSite site, Sign sign, Pair exact) {
    return site.clamps() ? sign.saturate(site.ir(), exact) : exact.low();
  }
}
