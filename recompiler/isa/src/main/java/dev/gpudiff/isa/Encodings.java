package dev.gpudiff.isa;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds encodings by opcode or by number. Each is worked out on first use, to start fast. */
final class Encodings {
  private static final Encodings INSTANCE = new Encodings();

  private final Map<Opcode, Map<Variant, Encoding>> byOpcode = new ConcurrentHashMap<>();
  private final Map<Integer, Opcode> byNumber = new HashMap<>();

  private Encodings() {
    for (Opcode opcode : Opcodes.all()) {
      for (Arch arch : opcode.arches()) {
        byNumber.put(key(arch, opcode.format(), opcode.number()), opcode);
        if (opcode.variants().contains(Variant.E64)) {
          byNumber.put(key(arch, Format.VOP3, Prefix.number(opcode, Variant.E64)), opcode);
        }
      }
    }
  }

  /** Returns the encoding of a variant that the opcode has. */
  static Encoding of(Opcode opcode, Variant variant) {
    return Objects.requireNonNull(
        INSTANCE.byOpcode.computeIfAbsent(opcode, Encodings::describe).get(variant));
  }

  static @Nullable Opcode opcode(Arch arch, Format format, int number) {
    return INSTANCE.byNumber.get(key(arch, format, number));
  }

  private static Map<Variant, Encoding> describe(Opcode opcode) {
    Map<Variant, Encoding> encodings = new EnumMap<>(Variant.class);
    Stream.of(Variant.values())
        .filter(variant -> exists(opcode, variant))
        .forEach(variant -> encodings.put(variant, Encoding.of(opcode, variant)));
    return encodings;
  }

  /** RADV emits compares with DPP, for which LLVM, and so the assembler, has no syntax. */
  static boolean exists(Opcode opcode, Variant variant) {
    boolean dpp = variant == Variant.DPP16 || variant == Variant.DPP8;
    return opcode
        .variants()
        .contains(dpp && opcode.format() == Format.VOPC ? Variant.SDWA : variant);
  }

  private static int key(Arch arch, Format format, int number) {
    return (arch.ordinal() << 6 | format.ordinal()) << 10 | number;
  }
}
