package dev.gpudiff.isa;

import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Special;
import dev.gpudiff.isa.Operand.Vgpr;
import dev.gpudiff.isa.Operand.VgprList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How registers are written. */
final class RegisterSyntax {
  private static final Map<Operand, String> NAMES =
      Map.of(
          new Sgpr(Sgpr.VCC_LO, 2), "vcc",
          new Sgpr(Sgpr.VCC_LO, 1), "vcc_lo",
          new Sgpr(Sgpr.VCC_HI, 1), "vcc_hi",
          new Sgpr(Sgpr.M0, 1), "m0",
          new Sgpr(Sgpr.NULL, 1), "null",
          new Sgpr(Sgpr.EXEC_LO, 2), "exec",
          new Sgpr(Sgpr.EXEC_LO, 1), "exec_lo",
          new Sgpr(Sgpr.EXEC_HI, 1), "exec_hi");
  private static final Map<String, Operand> NAMED = named();
  private static final Set<Operand> APERTURES =
      Set.of(
          Special.SHARED_BASE, Special.SHARED_LIMIT, Special.PRIVATE_BASE, Special.PRIVATE_LIMIT);
  private static final Pattern NUMBERED = Pattern.compile("(v|s|ttmp)(\\d{0,9})");

  private RegisterSyntax() {}

  private static Map<String, Operand> named() {
    Map<String, Operand> named = new HashMap<>();
    NAMES.forEach((operand, name) -> named.put(name, operand));
    for (Special special : Special.values()) {
      named.put(print(special), special);
      named.put(special.name().toLowerCase(Locale.ROOT), special);
    }
    return Map.copyOf(named);
  }

  static String print(Operand register) {
    if (register instanceof Vgpr vgpr) {
      return range("v", vgpr.index(), vgpr.count());
    } else if (register instanceof VgprList list) {
      return list.indices().stream()
          .map(index -> "v" + index)
          .collect(Collectors.joining(", ", "[", "]"));
    } else if (register instanceof Sgpr sgpr) {
      String name = NAMES.get(sgpr.index() == Sgpr.NULL ? new Sgpr(Sgpr.NULL, 1) : sgpr);
      if (name != null) {
        return name;
      }
      return sgpr.index() < Sgpr.TTMP0
          ? range("s", sgpr.index(), sgpr.count())
          : range("ttmp", sgpr.index() - Sgpr.TTMP0, sgpr.count());
    }
    return "src_" + register.toString().toLowerCase(Locale.ROOT);
  }

  private static String range(String file, int first, int count) {
    return count == 1 ? file + first : file + "[" + first + ":" + (first + count - 1) + "]";
  }

  /** Reads a register, a range or a list, if one is next. */
  static @Nullable Operand read(Cursor cursor) {
    Operand register = cursor.accept("[") ? list(cursor) : single(cursor);
    String fault = register == null ? null : OperandCodes.fault(register);
    if (register != null && fault != null) {
      throw cursor.error(print(register) + " " + fault);
    }
    return register;
  }

  private static @Nullable Operand single(Cursor cursor) {
    int start = cursor.mark();
    String name = cursor.keyword();
    Matcher numbered = NUMBERED.matcher(name);
    if (numbered.matches() && (!numbered.group(2).isEmpty() || cursor.accept("["))) {
      return numbered(cursor, numbered.group(1), numbered.group(2));
    }
    Operand named = NAMED.get(name);
    if (named == null) {
      cursor.reset(start);
    }
    return named;
  }

  private static Operand numbered(Cursor cursor, String file, String digits) {
    int size =
        switch (file) {
          case "v" -> OperandCodes.VGPRS;
          case "s" -> OperandCodes.SGPRS;
          default -> OperandCodes.TTMPS;
        };
    int first;
    int last;
    if (digits.isEmpty()) {
      first = cursor.integer("a register's number", 0, Integer.MAX_VALUE);
      last = cursor.accept(":") ? cursor.integer("a range's end", first, Integer.MAX_VALUE) : first;
      cursor.expect("]");
    } else {
      first = Integer.parseInt(digits);
      last = first;
    }
    boolean endsInVcc =
        file.equals("s") && OperandCodes.endsInVcc(new Sgpr(first, last - first + 1));
    if (last >= size && !endsInVcc) {
      throw cursor.error("there is no " + file + last + "; the last is " + file + (size - 1));
    }
    int count = last - first + 1;
    return file.equals("v")
        ? new Vgpr(first, count)
        : new Sgpr(file.equals("s") ? first : Sgpr.TTMP0 + first, count);
  }

  /** Reads single registers up to a closing bracket. Scalar ones must make a range. */
  private static Operand list(Cursor cursor) {
    List<Integer> codes = new ArrayList<>();
    do {
      Operand register = single(cursor);
      if (register == null || register instanceof Special || count(register) != 1) {
        throw cursor.error("a list holds single registers");
      }
      codes.add(OperandCodes.of(register));
    } while (cursor.accept(","));
    cursor.expect("]");
    if (codes.stream().allMatch(code -> code >= OperandCodes.VGPR0)) {
      return new VgprList(codes.stream().map(code -> code - OperandCodes.VGPR0).toList());
    }
    if (!consecutive(codes)) {
      throw cursor.error("the registers of a list must be consecutive");
    }
    return new Sgpr(codes.get(0), codes.size());
  }

  static boolean consecutive(List<Integer> indices) {
    for (int at = 0; at < indices.size(); at++) {
      if (indices.get(at) != indices.get(0) + at) {
        return false;
      }
    }
    return true;
  }

  static int count(Operand register) {
    if (register instanceof Vgpr vgpr) {
      return vgpr.count();
    } else if (register instanceof VgprList list) {
      return list.indices().size();
    }
    if (register instanceof Sgpr sgpr) {
      return sgpr.count();
    }
    return APERTURES.contains(register) ? 2 : 1;
  }
}
