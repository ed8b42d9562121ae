package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.integer.Sign;
import java.util.List;

/** What an instruction does at the place that its format gives it. */
@FunctionalInterface
interface Movement {
  /** Which part of a register a byte or a short goes to, or comes from. */
  enum Part {
    WHOLE,
    LOW_HALF,
    HIGH_HALF;

    /** Returns a register of the result with a value in this part. */
    Node merge(Site site, int dword, Node value) {
      Builder ir = site.ir();
      return switch (this) {
        case WHOLE -> value;
        case LOW_HALF ->
            ir.or(ir.and(site.read(Role.DST, dword), 0xffff_0000), ir.and(value, 0xffff));
        case HIGH_HALF -> Dwords.pack(ir, site.read(Role.DST, dword), value);
      };
    }

    /** Moves this part of a register to bit 0. */
    Node take(Builder ir, Node register) {
      return this == HIGH_HALF ? ir.shr(register, 16) : register;
    }
  }

  void run(Site site, Addressing addressing);

  /** Fills the result's registers. */
  static Movement loadDwords() {
    return (site, addressing) ->
        deliver(site, addressing.loadDwords(site.ir(), dwords(site, Role.DST)));
  }

  static Movement load(Sign sign, int size, Part part) {
    return (site, addressing) -> {
      Node value = sign.extend(site.ir(), addressing.load(site.ir(), 0, size), 8 * size);
      deliver(site, List.of(part.merge(site, 0, value)));
    };
  }

  /** Stores all of the data's registers. */
  static Movement storeDwords() {
    return (site, addressing) -> addressing.storeDwords(site.ir(), data(site, Role.DATA));
  }

  static Movement store(int size, Part part) {
    return (site, addressing) ->
        addressing.store(site.ir(), 0, size, part.take(site.ir(), site.read(Role.DATA)));
  }

  /** An atomic whose operands are all in the data's registers. */
  static Movement update(Atomic atomic) {
    return (site, addressing) -> {
      List<Node> old =
          addressing.update(
              site.ir(),
              atomic,
              dwords(site, Role.DST),
              atomic.withMode(site, data(site, Role.DATA)));
      if (site.instruction().has(Role.DST)) {
        site.write(Role.DST, old);
      }
    };
  }

  /** Returns the width that the opcode gives an operand, whatever the modifiers. */
  static int dwords(Site site, Role role) {
    return site.instruction().opcode().type(role).dwords(site.environment().program().waveSize());
  }

  static List<Node> data(Site site, Role role) {
    return site.dwords(role, dwords(site, role));
  }

  /**
   * Sends what was loaded to the result's registers, or under {@code lds} to this lane's dword
   * there.
   */
  static void deliver(Site site, List<Node> dwords) {
    if (site.instruction().flag(Field.LDS)) {
      DataShare.byLane(site).storeDwords(site.ir(), dwords);
    } else {
      site.write(Role.DST, dwords);
    }
  }
}
