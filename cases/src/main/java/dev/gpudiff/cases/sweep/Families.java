package dev.gpudiff.cases.sweep;

import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sorts the opcodes that are swept. */
public final class Families {
  private static final Set<Format> SCALAR =
      Set.of(Format.SOP1, Format.SOP2, Format.SOPC, Format.SOPK);
  private static final Set<Format> VECTOR =
      Set.of(Format.VOP1, Format.VOP2, Format.VOP3, Format.VOP3P, Format.VOPC);

  /** Control flow, waits and graphics, which have operands but compute no value from them. */
  private static final Pattern NO_VALUE =
      Pattern.compile("s_(getpc|setpc|swappc|rfe|call|subvector|waitcnt)_.*|v_interp_.*");

  private static final Pattern APPROXIMATE = Pattern.compile("v_(rcp|rsq|sqrt|exp|log|sin|cos)_.*");
  private static final Pattern ACROSS_LANES = Pattern.compile("v_(.*lane|mbcnt).*");
  private static final Pattern RELATIVE = Pattern.compile("._(mov|swap)rel.*");
  private static final Pattern EXEC = Pattern.compile("s_.*exec_.*");
  private static final Pattern HARDWARE_REGISTER = Pattern.compile("s_[gs]etreg_.*");

  /** What an opcode's cases have in common. */
  public enum Family {
    SCALAR,
    EXEC,
    HARDWARE_REGISTER,
    SCALAR_RELATIVE,
    VECTOR_RELATIVE,
    ACROSS_LANES,
    APPROXIMATE,
    INTEGER_COMPARE,
    FLOAT_COMPARE,
    INTEGER,
    F16,
    F32,
    F64
  }

  private final List<Opcode> swept =
      Opcodes.all().stream()
          .filter(opcode -> isScalar(opcode) || VECTOR.contains(opcode.format()))
          .filter(opcode -> !opcode.operands().isEmpty() && !matches(NO_VALUE, opcode))
          .filter(Reference::supports)
          .toList();

  private final Map<Family, List<Opcode>> gfx1030 =
      swept.stream()
          .filter(opcode -> opcode.arches().contains(Arch.GFX1030))
          .collect(Collectors.groupingBy(Families::family));

  /** Returns gfx1030's opcodes, family by family. */
  public List<Opcode> of(Family... families) {
    return List.of(families).stream()
        .flatMap(family -> gfx1030.getOrDefault(family, List.of()).stream())
        .toList();
  }

  /** Returns the vector opcodes that give each lane an exact result from its own operands. */
  List<Opcode> arithmetic(Predicate<Opcode> wanted) {
    return of(Family.INTEGER, Family.F16, Family.F32, Family.F64).stream().filter(wanted).toList();
  }

  List<Opcode> compares(Predicate<Opcode> wanted) {
    return of(Family.INTEGER_COMPARE, Family.FLOAT_COMPARE).stream().filter(wanted).toList();
  }

  public List<Opcode> onlyOnGfx1013() {
    return swept.stream().filter(opcode -> !opcode.arches().contains(Arch.GFX1030)).toList();
  }

  /** Returns every {@code step}th item, from the one at {@code first}. */
  static <T> List<T> every(int step, int first, List<T> items) {
    return IntStream.range(0, items.size())
        .filter(index -> index % step == first % step)
        .mapToObj(items::get)
        .toList();
  }

  public static boolean isScalar(Opcode opcode) {
    return SCALAR.contains(opcode.format());
  }

  static boolean isFloat(Opcode opcode) {
    return opcode.operands().values().stream().anyMatch(OperandType::isFloat);
  }

  public static boolean isRelative(Opcode opcode) {
    return matches(RELATIVE, opcode);
  }

  static boolean keepsScc(Opcode opcode) {
    return opcode.mnemonic().matches("s_(c?mov|cselect|brev|ff|flbit|sext|bit[sr]|bfm|mul|pack).*");
  }

  /** Returns whether it turns bits into a count or a position. */
  static boolean counts(Opcode opcode) {
    return opcode.mnemonic().matches("s_(bcnt|ff|flbit).*");
  }

  public static boolean writesExec(Opcode opcode) {
    return matches(EXEC, opcode) || (opcode.format() == Format.VOPC && !opcode.has(Role.MASK_DST));
  }

  private static Family family(Opcode opcode) {
    if (isScalar(opcode)) {
      if (matches(HARDWARE_REGISTER, opcode)) {
        return Family.HARDWARE_REGISTER;
      }
      return isRelative(opcode)
          ? Family.SCALAR_RELATIVE
          : writesExec(opcode) ? Family.EXEC : Family.SCALAR;
    } else if (isRelative(opcode)) {
      return Family.VECTOR_RELATIVE;
    } else if (matches(ACROSS_LANES, opcode)) {
      return Family.ACROSS_LANES;
    } else if (matches(APPROXIMATE, opcode)) {
      return Family.APPROXIMATE;
    } else if (opcode.format() == Format.VOPC) {
      return isFloat(opcode) ? Family.FLOAT_COMPARE : Family.INTEGER_COMPARE;
    } else if (!isFloat(opcode)) {
      return Family.INTEGER;
    } else if (opcode.operands().containsValue(OperandType.F64)) {
      return Family.F64;
    }
    return opcode.operands().containsValue(OperandType.F32) ? Family.F32 : Family.F16;
  }

  private static boolean matches(Pattern pattern, Opcode opcode) {
    return pattern.matcher(opcode.mnemonic()).matches();
  }
}
