package dev.gpudiff.isa;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The first word of an instruction.
 *
 * @param suffix the encoding that it asks for, such as {@code _e64}, or nothing
 */
record Mnemonic(Opcode opcode, String suffix) {
  private static final List<String> SUFFIXES = List.of("_e32", "_e64", "_sdwa", "_dpp");

  private static final Pattern SDWA = Pattern.compile("(?i)\\b((dst|src[01])_sel|dst_unused)\\s*:");
  private static final Pattern DPP8 = Pattern.compile("(?i)\\bdpp8\\s*:");
  private static final Pattern DPP16 =
      Pattern.compile(
          DppControl.ALL.stream()
              .map(DppControl::name)
              .collect(Collectors.joining("|", "(?i)\\b(", ")\\b")));

  static Mnemonic read(Cursor cursor, Arch arch) {
    String word = cursor.keyword();
    if (word.isEmpty()) {
      throw cursor.expected("an instruction");
    }
    String suffix = SUFFIXES.stream().filter(word::endsWith).findFirst().orElse("");
    String name = word.substring(0, word.length() - suffix.length());
    Optional<Opcode> opcode = Opcodes.find(name);
    if (opcode.isEmpty()) {
      List<String> known =
          Opcodes.all().stream()
              .filter(candidate -> candidate.arches().contains(arch))
              .map(candidate -> candidate.mnemonic() + suffix)
              .toList();
      String hint = OtherNames.hint(name, suffix).orElseGet(() -> Spelling.hint(word, known));
      throw cursor.error("unknown instruction '" + word + "'" + hint);
    }
    if (!opcode.get().arches().contains(arch)) {
      Arch other = opcode.get().arches().iterator().next();
      throw cursor.error(name + " is an instruction of " + other + ", and " + arch + " lacks it");
    }
    return new Mnemonic(opcode.get(), suffix);
  }

  /** Returns the suffix that LLVM prints. */
  static String suffix(Opcode opcode, Variant variant) {
    if (opcode.arguments().isEmpty()) {
      return "";
    }
    return switch (variant) {
      case PLAIN -> opcode.variants().contains(Variant.E64) ? "_e32" : "";
      case E64 -> "_e64";
      case SDWA -> "_sdwa";
      case DPP16, DPP8 -> "_dpp";
    };
  }

  /** Reads the rest of the statement into the first encoding that can hold it. */
  int[] assemble(Cursor cursor, Arch arch, int waveSize) {
    int start = cursor.mark();
    AssemblyException reported = null;
    for (Variant variant : variants(cursor)) {
      Encoding encoding = Encodings.of(opcode, variant);
      boolean impliesVcc =
          variant != Variant.E64
              && (opcode.format() == Format.VOP2 || opcode.format() == Format.VOPC)
              && opcode.operands().containsValue(OperandType.MASK);
      for (boolean omitsVcc : impliesVcc ? List.of(false, true) : List.of(false)) {
        cursor.reset(start);
        try {
          return new InstructionReader(cursor, encoding, arch, waveSize).read(omitsVcc);
        } catch (AssemblyException e) {
          // VOP3 takes the most, so what it refuses is what is really wrong.
          reported = reported == null || variant == Variant.E64 ? e : reported;
        }
      }
    }
    if (reported == null) {
      throw cursor.error(opcode + " has no such encoding; it has " + opcode.variants());
    }
    throw reported;
  }

  private List<Variant> variants(Cursor cursor) {
    Format format = opcode.format();
    boolean onlyVop3 = format == Format.VOP3 || format == Format.VOP3P;
    List<Variant> wanted =
        switch (suffix) {
          case "_e32" -> onlyVop3 ? List.of() : List.of(Variant.PLAIN);
          case "_e64" -> List.of(onlyVop3 ? Variant.PLAIN : Variant.E64);
          case "_sdwa" -> List.of(Variant.SDWA);
          case "_dpp" -> List.of(cursor.sees(DPP8) ? Variant.DPP8 : Variant.DPP16);
          default -> implied(cursor);
        };
    return wanted.stream().filter(opcode.variants()::contains).toList();
  }

  private List<Variant> implied(Cursor cursor) {
    if (!opcode.mnemonic().startsWith("v_")) {
      return List.of(Variant.PLAIN);
    } else if (cursor.sees(SDWA)) {
      return List.of(Variant.SDWA);
    } else if (cursor.sees(DPP8)) {
      return List.of(Variant.DPP8);
    } else if (cursor.sees(DPP16)) {
      return List.of(Variant.DPP16);
    }
    return List.of(Variant.PLAIN, Variant.E64, Variant.SDWA);
  }
}
