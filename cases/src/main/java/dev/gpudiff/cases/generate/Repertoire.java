package dev.gpudiff.cases.generate;

import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.sweep.Families;
import dev.gpudiff.cases.sweep.Families.Family;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The opcodes that programs draw from: all that the reference supports on one processor. */
final class Repertoire {
  private static final Families FAMILIES = new Families();

  /** These take no address or several, or need 64-bit atomics, which not every device has. */
  private static final Pattern OTHER_LDS =
      Pattern.compile("ds_.*(addtid|src2|permute|swizzle|st64|2_).*|ds_(?!read|write).*64");

  private static final Repertoire GFX1030 = new Repertoire(Arch.GFX1030);
  private static final Repertoire GFX1013 = new Repertoire(Arch.GFX1013);

  private final Arch arch;
  private final Map<Theme, List<Opcode>> arithmetic = new EnumMap<>(Theme.class);
  private final List<Opcode> lds;

  private Repertoire(Arch arch) {
    this.arch = arch;
    List<Opcode> vector =
        new ArrayList<>(
            of(
                Family.INTEGER,
                Family.F16,
                Family.F32,
                Family.F64,
                Family.APPROXIMATE,
                Family.VECTOR_RELATIVE));
    if (arch == Arch.GFX1013) {
      vector.addAll(
          FAMILIES.onlyOnGfx1013().stream().filter(Repertoire::isVectorArithmetic).toList());
    }
    arithmetic.putAll(vector.stream().collect(Collectors.groupingBy(Repertoire::theme)));
    arithmetic.put(Theme.COMPARES, of(Family.INTEGER_COMPARE, Family.FLOAT_COMPARE));
    arithmetic.put(Theme.SCALARS, of(Family.SCALAR, Family.SCALAR_RELATIVE));
    arithmetic.put(Theme.LANES, of(Family.ACROSS_LANES));
    lds =
        Opcodes.all().stream()
            .filter(opcode -> opcode.format() == Format.DS && opcode.has(Role.ADDR))
            .filter(opcode -> opcode.arches().contains(arch) && Reference.supports(opcode))
            .filter(opcode -> !opcode.has(Trait.GDS_ONLY))
            .filter(opcode -> !OTHER_LDS.matcher(opcode.mnemonic()).matches())
            .toList();
  }

  static Repertoire on(Arch arch) {
    return arch == Arch.GFX1030 ? GFX1030 : GFX1013;
  }

  /** Returns the opcodes of a theme that consists of chains of them. */
  List<Opcode> of(Theme theme) {
    return arithmetic.getOrDefault(theme, List.of());
  }

  List<Opcode> of(Family... families) {
    return FAMILIES.of(families).stream().filter(opcode -> opcode.arches().contains(arch)).toList();
  }

  /** Returns the LDS opcodes that touch one run of bytes at a lane's own address. */
  List<Opcode> lds() {
    return lds;
  }

  boolean isApproximate(Opcode opcode) {
    return FAMILIES.of(Family.APPROXIMATE).contains(opcode);
  }

  private static boolean isVectorArithmetic(Opcode opcode) {
    return !Families.isScalar(opcode) && opcode.has(Role.DST);
  }

  private static Theme theme(Opcode opcode) {
    Collection<OperandType> types = opcode.operands().values();
    if (types.contains(OperandType.F64)) {
      return Theme.DOUBLES;
    } else if (types.stream().anyMatch(type -> type.name().endsWith("16"))) {
      return Theme.HALVES;
    }
    return types.contains(OperandType.F32) ? Theme.FLOATS : Theme.INTEGERS;
  }
}
