package dev.gpudiff.cases.synthesis;

import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/**
 * Follows loaded dwords through one wave's registers, across the instructions that a pointer or a
 * descriptor survives. It only guides the choice of data, so it may be wrong: EXEC is ignored.
 */
final class Origins {
  private static final int FIRST_VGPR = 256;
  private static final int FIRST_SPILL = 1024;
  private static final int MOST_TERMS = 4;
  private static final Set<String> KEEPING =
      Set.of(
          "s_mov_b32",
          "s_mov_b64",
          "s_add_u32",
          "s_add_i32",
          "s_addc_u32",
          "s_sub_u32",
          "s_subb_u32",
          "s_and_b32",
          "s_and_b64",
          "s_or_b32",
          "s_or_b64",
          "s_pack_ll_b32_b16",
          "v_mov_b32",
          "v_readfirstlane_b32",
          "v_cndmask_b32",
          "v_add_nc_u32",
          "v_add3_u32",
          "v_add_co_u32",
          "v_add_co_ci_u32",
          "v_sub_co_u32",
          "v_sub_co_ci_u32",
          "v_and_b32",
          "v_or_b32",
          "v_mad_u64_u32",
          "v_mad_i64_i32");

  private final Map<Integer, List<Origin>> registers = new HashMap<>();

  Origins(int userSgprs) {
    for (int sgpr = 0; sgpr < userSgprs; sgpr++) {
      registers.put(sgpr, List.of(Origin.GIVEN));
    }
  }

  /** Returns how many registers an operand has; none if it is a constant or is not there. */
  static int width(Instruction instruction, Role role) {
    Operand operand = instruction.operands().get(role);
    if (operand instanceof Operand.Sgpr sgpr) {
      return sgpr.count();
    }
    return operand instanceof Operand.Vgpr vgpr ? vgpr.count() : 0;
  }

  /** Returns the origins of a dword of an operand. */
  List<Origin> of(Instruction instruction, Role role, int word) {
    return word < width(instruction, role)
        ? registers.getOrDefault(first(instruction, role) + word, List.of())
        : List.of();
  }

  /** Takes in a load of whole dwords that is about to run. */
  void load(Instruction instruction, Load load) {
    write(instruction, word -> List.of(new Origin.Loaded(load, word)));
  }

  /** Takes in any other instruction that is about to run. */
  void follow(Instruction instruction, Wave wave) {
    switch (instruction.mnemonic()) {
      case "s_bitset0_b32", "s_bitset1_b32" -> {}
      case "s_getpc_b64" -> write(instruction, word -> List.of(Origin.GIVEN));
      case "s_cselect_b32", "s_cselect_b64" -> {
        Role chosen = wave.sgprs().bits(ScalarRegisters.SCC) == 0 ? Role.SRC1 : Role.SRC0;
        write(instruction, word -> of(instruction, chosen, word));
      }
      case "v_writelane_b32" ->
          registers.put(spill(instruction, Role.DST), of(instruction, Role.SRC0, 0));
      case "v_readlane_b32" ->
          write(
              instruction,
              word ->
                  registers.getOrDefault(
                      spill(instruction, Role.SRC0), of(instruction, Role.SRC0, 0)));
      default -> write(instruction, word -> terms(instruction, word));
    }
  }

  private List<Origin> terms(Instruction instruction, int word) {
    if (!KEEPING.contains(instruction.mnemonic())) {
      return List.of();
    }
    return instruction.opcode().sources().stream()
        .filter(role -> instruction.opcode().type(role) != OperandType.MASK)
        .flatMap(role -> of(instruction, role, word).stream())
        .distinct()
        .limit(MOST_TERMS)
        .toList();
  }

  private void write(Instruction instruction, IntFunction<List<Origin>> byWord) {
    List<List<Origin>> words = new ArrayList<>();
    for (int word = 0; word < width(instruction, Role.DST); word++) {
      words.add(byWord.apply(word));
    }
    for (int word = 0; word < words.size(); word++) {
      registers.put(first(instruction, Role.DST) + word, words.get(word));
    }
  }

  /** Compilers keep spare scalars in the lanes of a vector register. */
  private static int spill(Instruction instruction, Role vgpr) {
    long lane = instruction.operand(Role.SRC1) instanceof Operand.Constant at ? at.bits() : -1;
    return FIRST_SPILL + (first(instruction, vgpr) << Byte.SIZE) + (int) (lane & 0xff);
  }

  private static int first(Instruction instruction, Role role) {
    Operand operand = instruction.operand(role);
    if (operand instanceof Operand.Vgpr vgpr) {
      return FIRST_VGPR + vgpr.index();
    }
    return operand instanceof Operand.Sgpr sgpr ? sgpr.index() : 0;
  }
}
