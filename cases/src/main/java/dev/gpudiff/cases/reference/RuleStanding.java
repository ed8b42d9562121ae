package dev.gpudiff.cases.reference;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import java.util.List;

/**
 * How far a rule of the guest machine can be trusted.
 *
 * @param rule what the rule is about
 * @param source who measured it and on what, or why it is a choice
 */
public record RuleStanding(String rule, Kind kind, String source) {
  /** From the firmest to the weakest. */
  public enum Kind {
    /** Others measured it on hardware. This project has measured nothing on an RDNA2 card. */
    MEASURED("measured"),
    ISA("from the ISA's text"),
    CHOICE("our choice");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  /** Returns every rule that has a standing of its own. */
  public static List<RuleStanding> all() {
    return Standings.all();
  }

  /** Returns the standing of what an opcode does without modifiers. */
  public static RuleStanding of(Opcode opcode) {
    return Standings.of(opcode);
  }

  /** Returns the standings of an instruction's opcode and of its modifiers, the opcode's first. */
  public static List<RuleStanding> of(Instruction instruction, Arch arch) {
    return Standings.of(instruction, arch);
  }

  @Override
  public String toString() {
    return rule + ": " + kind + (source.isEmpty() ? "" : ", " + source);
  }
}
