package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.ADDRESS;
import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.LDS_SLOT;
import static dev.gpudiff.cases.generate.Registers.RESULTS;
import static dev.gpudiff.cases.generate.Registers.SLOT;

import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * Writes accesses to LDS and memory. A lane writes only its own slot, and reads another wave's only
 * between barriers, so there is no race.
 */
final class Traffic {
  private static final List<String> LOADS =
      List.of(
          "ubyte",
          "sbyte",
          "ushort",
          "sshort",
          "dword",
          "dwordx2",
          "ubyte_d16",
          "sbyte_d16_hi",
          "short_d16",
          "short_d16_hi");
  private static final List<String> STORES =
      List.of("byte", "byte_d16_hi", "short", "short_d16_hi", "dword");

  /** The checksums take the start of a lane's slot in the output. */
  private static final int FIRST_FREE_BYTE = 8;

  private final Draft draft;
  private final Dice dice;
  private final Shape shape;

  Traffic(Draft draft) {
    this.draft = draft;
    dice = draft.dice();
    shape = draft.shape();
  }

  void lds(Scope scope) {
    draft.useLds();
    if (scope.wavesAgree() && dice.percent(25)) {
      acrossWaves(scope);
      return;
    }
    Opcode opcode = dice.pick(Repertoire.on(shape.arch()).lds());
    int dwords = opcode.type(opcode.has(Role.DATA) ? Role.DATA : Role.DST).dwords(shape.wave());
    int first = dwords > 2 ? 0 : dice.below(INPUTS.count() / dwords) * dwords;
    boolean narrow = opcode.mnemonic().matches(".*_[biu](8|16).*");
    StringJoiner operands = new StringJoiner(", ");
    Optional<Registers> loaded =
        opcode.has(Role.DST) ? Optional.of(draft.from(RESULTS, dwords)) : Optional.empty();
    loaded.ifPresent(registers -> operands.add(registers.toString()));
    operands.add((opcode.has(Role.DATA) ? LDS_SLOT : neighbour(LDS_SLOT)).toString());
    Stream.of(Role.DATA, Role.DATA1)
        .filter(opcode::has)
        .forEach(
            role ->
                operands.add(draft.from(dice.percent(70) ? INPUTS : RESULTS, dwords).toString()));
    draft.add(
        opcode + " " + operands + " offset:" + (4 * first + (narrow ? 2 * dice.below(2) : 0)));
    loaded.ifPresent(registers -> await(registers, scope));
    if (opcode.has(Role.DATA)) {
      Registers address = neighbour(LDS_SLOT);
      Registers back = draft.from(RESULTS, dwords);
      draft.add("ds_read_b%s %s, %s offset:%s".formatted(32 * dwords, back, address, 4 * first));
      await(back, scope);
    }
  }

  /** Reads the slot of a lane in any wave, perhaps after all lanes have added to it. */
  private void acrossWaves(Scope scope) {
    draft.add("s_waitcnt lgkmcnt(0)");
    draft.add("s_barrier");
    // Some of these addresses lie past the end of LDS, where stores vanish and loads give 0.
    draft.add(
        "v_and_b32",
        ADDRESS,
        Dice.hex(2 * Integer.highestOneBit(shape.slots() * Shape.SLOT_BYTES) - 4),
        draft.input());
    if (dice.percent(50)) {
      draft.add(
          dice.pick("ds_add_u32", "ds_xor_b32", "ds_max_i32", "ds_min_u32"),
          ADDRESS,
          draft.input());
      draft.add("s_waitcnt lgkmcnt(0)");
      draft.add("s_barrier");
    }
    Registers result = draft.result();
    draft.add("ds_read_b32", result, ADDRESS);
    await(result, scope);
    draft.add("s_barrier");
  }

  /** Moves values between lanes through the LDS crossbar. */
  void shuffle(Scope scope) {
    draft.readOtherLanes();
    Registers result = draft.result();
    if (dice.percent(30)) {
      int pattern = dice.percent(50) ? 0x8000 | dice.below(0x100) : dice.below(0x8000);
      draft.add(
          "ds_swizzle_b32 %s, %s offset:%s".formatted(result, draft.input(), Dice.hex(pattern)));
    } else {
      draft.add(
          dice.pick("ds_bpermute_b32", "ds_permute_b32"), result, draft.input(), draft.input());
    }
    await(result, scope);
  }

  void memory(Scope scope) {
    boolean buffer = dice.percent(50);
    if (dice.percent(50)) {
      // A buffer checks its range, so its offsets may go past the end.
      int reach = Integer.highestOneBit(shape.regionBytes() - 1) << (buffer ? 1 : 0);
      draft.add("v_and_b32", ADDRESS, Dice.hex(reach - dice.pick(List.of(1, 4, 4))), draft.input());
      load(Port.input(buffer), dice.pick(LOADS), ADDRESS, dice.below(3) * 4, scope);
      return;
    }
    String kind = dice.pick(STORES);
    int dword = FIRST_FREE_BYTE + 4 * dice.below(2);
    int offset = dword + (kind.equals("dword") ? 0 : 2 * dice.below(2));
    draft.add(
        Port.output(buffer)
            .store(kind, dice.percent(50) ? draft.input() : draft.result(), SLOT, offset));
    draft.add("s_waitcnt_vscnt null, 0");
    load(Port.output(dice.percent(50)), "dword", neighbour(SLOT), dword, scope);
  }

  private void load(Port port, String kind, Registers address, int offset, Scope scope) {
    Registers result = draft.from(RESULTS, kind.endsWith("x2") ? 2 : 1);
    draft.add(port.load(kind, result, address, offset));
    await(result, scope);
  }

  /** Returns a register with the slot of this lane, or of another in its wave. */
  private Registers neighbour(Registers slot) {
    if (dice.percent(50)) {
      return slot;
    }
    draft.add("v_xor_b32", ADDRESS, Shape.SLOT_BYTES * dice.between(1, shape.wave() - 1), slot);
    return ADDRESS;
  }

  private void await(Registers loaded, Scope scope) {
    draft.add("s_waitcnt 0");
    draft.fold(loaded, scope);
  }
}
