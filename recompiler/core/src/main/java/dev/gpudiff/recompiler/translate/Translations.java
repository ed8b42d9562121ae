package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.protocol.UnsupportedException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** What each opcode turns into. The families fill it once; after that it is only read. */
public final class Translations {
  private final Map<String, Consumer<Site>> byMnemonic = new HashMap<>();
  private final Map<Integer, Consumer<Site>> byOffset = new HashMap<>();

  /** Gives an opcode of the table its translation. */
  public void define(String mnemonic, Consumer<Site> translation) {
    if (byMnemonic.put(Opcodes.named(mnemonic).mnemonic(), translation) != null) {
      throw new IllegalStateException(mnemonic + " is defined twice");
    }
  }

  /** Gives a vector ALU opcode its translation. */
  public void defineVector(String mnemonic, Consumer<VectorSite> translation) {
    define(mnemonic, site -> translation.accept(new VectorSite(site)));
  }

  /** Returns these translations, with others for the instructions at some offsets. */
  public Translations overriddenBy(Map<Integer, Consumer<Site>> others) {
    Translations all = new Translations();
    all.byMnemonic.putAll(byMnemonic);
    all.byOffset.putAll(others);
    return all;
  }

  /** Returns whether an opcode is translated, if only as the halt that resumes. */
  public boolean has(Opcode opcode) {
    Transfer transfer = Transfer.of(opcode);
    return byMnemonic.containsKey(opcode.mnemonic())
        || opcode.mnemonic().equals("s_sethalt")
        || transfer != Transfer.NONE && transfer != Transfer.STOP;
  }

  void translate(Site site) {
    Opcode opcode = site.instruction().opcode();
    if (!has(opcode) && Transfer.of(opcode) != Transfer.STOP) {
      throw new UnsupportedException(opcode.mnemonic());
    }
    byOffset
        .getOrDefault(
            site.instruction().offset(), byMnemonic.getOrDefault(opcode.mnemonic(), unused -> {}))
        .accept(site);
  }
}
