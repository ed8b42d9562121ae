package dev.gpudiff.recompiler.translate.floats;

import dev.gpudiff.recompiler.translate.Translations;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The ways in which the float families give opcodes their translations. */
record FloatTable(Translations translations) {
  void define(String mnemonic, Consumer<FloatSite> translation) {
    translations.defineVector(mnemonic, vector -> translation.accept(new FloatSite(vector)));
  }

  /** Defines an opcode that has one result. */
  void value(String mnemonic, Function<FloatSite, Wide> value) {
    define(mnemonic, site -> site.result(value.apply(site)));
  }

  /** Defines the opcodes of an operation's format that have these names, and are that operation. */
  void alias(Operation operation, String... names) {
    for (String name : names) {
      value(operation.format().mnemonic(name), site -> site.call(operation));
    }
  }

  /** Defines an opcode that is an operation of a unit. */
  void inUnit(Modifiers.Unit unit, String name, Operation operation) {
    define(operation.format().mnemonic(name), site -> site.result(site.call(operation), unit));
  }

  /** Defines the opcode of that name and format by a formula, and returns its operation. */
  Operation formula(String name, FloatFormat format, Formula formula) {
    Operation operation = new Operation(name, format, formula);
    alias(operation, name);
    return operation;
  }

  /** As {@link #formula}, for a float result. */
  Operation real(String name, FloatFormat format, Function<Sources, Real> formula) {
    return formula(name, format, in -> formula.apply(in).bits());
  }

  /** Defines an opcode that applies an operation to each of two sources, and packs the results. */
  void packing(String mnemonic, Operation operation) {
    define(
        mnemonic,
        site -> {
          List<Wide> sources = site.sources();
          site.packedResult(
              site.call(operation, sources.subList(0, 1)),
              site.call(operation, sources.subList(1, 2)));
        });
  }
}
