package dev.gpudiff.isa;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The opcode table, read from one {@code .opcodes} resource per format. */
public final class Opcodes {
  private static final Pattern COLUMN_GAP = Pattern.compile(" +");
  private static final List<Opcode> ALL =
      Arrays.stream(Format.values()).flatMap(format -> read(format).stream()).toList();
  private static final Map<String, Opcode> BY_MNEMONIC =
      ALL.stream().collect(Collectors.toUnmodifiableMap(Opcode::mnemonic, opcode -> opcode));

  private Opcodes() {}

  /** Returns every opcode of either processor, by format and then by number. */
  public static List<Opcode> all() {
    return ALL;
  }

  /** Returns the opcode with this mnemonic, which has no encoding suffix. */
  public static Optional<Opcode> find(String mnemonic) {
    return Optional.ofNullable(BY_MNEMONIC.get(mnemonic));
  }

  /** Returns the opcode with this mnemonic, which must exist. */
  public static Opcode named(String mnemonic) {
    return find(mnemonic)
        .orElseThrow(() -> new IllegalArgumentException("no opcode is named " + mnemonic));
  }

  private static List<Opcode> read(Format format) {
    String name = format.name().toLowerCase(Locale.ROOT) + ".opcodes";
    try (InputStream in = Objects.requireNonNull(Opcodes.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .lines()
          .filter(line -> !line.startsWith("#"))
          .map(line -> row(format, COLUMN_GAP.split(line, -1)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Opcode row(Format format, String[] columns) {
    Map<Role, OperandType> operands = new EnumMap<>(Role.class);
    List<Argument> arguments = new ArrayList<>();
    for (String argument : items(columns[3])) {
      String[] parts = argument.split(":", -1);
      if (parts.length == 1) {
        arguments.add(Argument.Immediate.valueOf(argument));
      } else {
        Role role = Role.valueOf(parts[0]);
        operands.put(role, OperandType.valueOf(parts[1]));
        arguments.add(new Argument.Value(role, OperandKind.valueOf(parts[2])));
      }
    }
    Set<Variant> variants = constants(Variant.class, columns[4]);
    variants.add(Variant.PLAIN);
    Set<Arch> arches =
        columns[2].equals("all") ? EnumSet.allOf(Arch.class) : constants(Arch.class, columns[2]);
    return new Opcode(
        columns[0],
        format,
        Integer.parseInt(columns[1]),
        Collections.unmodifiableMap(operands),
        Collections.unmodifiableSet(variants),
        Collections.unmodifiableSet(arches),
        List.copyOf(arguments),
        Collections.unmodifiableSet(constants(Trait.class, columns[5])));
  }

  private static <E extends Enum<E>> Set<E> constants(Class<E> type, String column) {
    Set<E> constants = EnumSet.noneOf(type);
    for (String item : items(column)) {
      constants.add(Enum.valueOf(type, item));
    }
    return constants;
  }

  private static String[] items(String column) {
    return column.equals("-") ? new String[0] : column.toUpperCase(Locale.ROOT).split(",", -1);
  }
}
