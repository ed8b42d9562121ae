package dev.gpudiff.isa;

import dev.gpudiff.isa.Argument.Immediate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How each kind of immediate is written. */
final class ImmediateSyntax {
  private static final List<String> PARAMETERS = List.of("p10", "p20", "p0");
  private static final String CHANNELS = "xyzw";
  private static final Pattern ATTRIBUTE = Pattern.compile("(?i)attr(\\d{1,9})\\.([xyzw])\\b");

  private ImmediateSyntax() {}

  static String print(Immediate immediate, int value) {
    return switch (immediate) {
      case HEX, UNSIGNED -> ConstantSyntax.hex(value);
      case NUMBER, PROBE ->
          Constants.isSmallInteger(value) ? Integer.toString(value) : ConstantSyntax.hex(value);
      case OPTIONAL -> value == 0 ? "" : Integer.toString(value);
      case LABEL -> Integer.toString(value);
      case COUNTERS -> CounterSyntax.WAITCNT.print(value);
      case DEPENDENCIES ->
          (value & ~CounterSyntax.DEPCTR.used()) == 0
              ? CounterSyntax.DEPCTR.print(value)
              : ConstantSyntax.hex(value);
      case HWREG -> HardwareRegisterSyntax.print(value);
      case MESSAGE -> MessageSyntax.print(value);
      case VERSION -> VersionSyntax.print(value);
      case TARGET -> nameOr(ExportSyntax.TARGETS, value, "invalid_target_");
      case ATTRIBUTE -> "attr" + (value >> 2) + "." + CHANNELS.charAt(value & 3);
      case PARAMETER -> nameOr(PARAMETERS, value, "invalid_param_");
    };
  }

  static int read(Immediate immediate, Cursor cursor) {
    return switch (immediate) {
      case HEX, NUMBER, VERSION -> readSixteenBits(cursor);
      case UNSIGNED -> cursor.integer("the immediate", 0, 0xffff);
      case OPTIONAL -> cursor.atEnd() ? 0 : cursor.integer("the immediate", 0, 0xffff);
      case PROBE -> cursor.integer("the probe", 0, 127);
      case LABEL -> readBranch(cursor);
      case COUNTERS -> CounterSyntax.WAITCNT.read(cursor);
      case DEPENDENCIES -> CounterSyntax.DEPCTR.read(cursor);
      case HWREG -> HardwareRegisterSyntax.read(cursor);
      case MESSAGE -> MessageSyntax.read(cursor);
      case TARGET -> cursor.oneOf(ExportSyntax.TARGETS);
      case ATTRIBUTE -> readAttribute(cursor);
      case PARAMETER -> cursor.oneOf(PARAMETERS);
    };
  }

  /** Returns a number's name, or the number after a prefix when it has none. */
  static String nameOr(List<String> names, int number, String prefix) {
    return number < names.size() && !names.get(number).isEmpty()
        ? names.get(number)
        : prefix + number;
  }

  static int readNameOrNumber(Cursor cursor, List<String> names, String what, int largest) {
    int named = cursor.acceptOneOf(names);
    return named >= 0 ? named : cursor.integer(what, 0, largest);
  }

  static int readSixteenBits(Cursor cursor) {
    return cursor.integer("the immediate", Short.MIN_VALUE, 0xffff) & 0xffff;
  }

  private static int readBranch(Cursor cursor) {
    Expression.Value target = Expression.read(cursor);
    if (target.labels() != 1) {
      return cursor.within("a branch offset", target.absolute(cursor), Short.MIN_VALUE, 0xffff)
          & 0xffff;
    }
    long distance = target.number() - cursor.symbols().here() - 4;
    if (distance % 4 != 0) {
      throw cursor.error("a branch must go to a dword boundary");
    }
    return cursor.within(
            "a branch's distance in dwords", distance / 4, Short.MIN_VALUE, Short.MAX_VALUE)
        & 0xffff;
  }

  private static int readAttribute(Cursor cursor) {
    Matcher attribute = cursor.match(ATTRIBUTE);
    if (attribute == null) {
      throw cursor.expected("an attribute such as attr0.x");
    }
    return cursor.within("the attribute", Integer.parseInt(attribute.group(1)), 0, 32) << 2
        | CHANNELS.indexOf(attribute.group(2).toLowerCase(Locale.ROOT));
  }
}
