package dev.gpudiff.cases.sweep;

import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts seeded modifiers on operations, so that a few of each kind spread over many opcodes. */
public final class RandomModifiers {
  private static final List<String> SELECTORS =
      List.of("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD");
  private static final List<String> UNUSED =
      List.of("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE");

  /** A float in less than its width is always a denormal, so floats take these. */
  private static final List<String> HALVES = List.of("WORD_0", "WORD_1");

  private final Random random;

  public RandomModifiers(long seed) {
    random = new Random(seed);
  }

  <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Puts {@code neg}, {@code abs} or both on each source that takes them. */
  public Operation signs(Operation plain) {
    Opcode opcode = plain.opcode();
    // The mask result of v_div_scale takes the place of the abs bits.
    List<String> forms =
        opcode.has(Role.DST) && opcode.has(Role.MASK_DST)
            ? List.of("-%s")
            : List.of("-%s", "|%s|", "-|%s|");
    Operation operation = plain;
    for (Role source : opcode.sources()) {
      if (opcode.takesNegAbs(source)) {
        operation = operation.with(source, pick(forms).formatted(Operation.VGPR));
      }
    }
    return operation;
  }

  /** Picks halves with {@code op_sel}, and negates halves of packed floats. */
  public Operation halves(Opcode opcode) {
    int sources = opcode.sources().size();
    if (opcode.format() != Format.VOP3P) {
      boolean halfResult = opcode.type(Role.DST).name().matches(".16");
      String list = bits(sources);
      return Operation.of(opcode)
          .with("op_sel:[" + list + "," + (halfResult ? random.nextInt(2) : 0) + "]");
    }
    Operation operation =
        Operation.of(opcode)
            .with("op_sel:[" + bits(sources) + "] op_sel_hi:[" + bits(sources) + "]");
    if (opcode.has(Trait.MIX)) {
      return signs(operation);
    }
    return Families.isFloat(opcode)
        ? operation.with("neg_lo:[" + bits(sources) + "] neg_hi:[" + bits(sources) + "]")
        : operation;
  }

  public Operation sdwa(Opcode opcode) {
    Operation operation = Operation.of(opcode).encodedAs("_sdwa");
    if (random.nextBoolean()) {
      operation = signs(operation);
    }
    if (opcode.has(Role.DST)) {
      if (opcode.has(Trait.CLAMP) && random.nextInt(4) == 0) {
        operation = operation.with("clamp");
      }
      if (opcode.has(Trait.OMOD) && opcode.type(Role.DST).isFloat() && random.nextInt(3) == 0) {
        operation = operation.with("mul:4");
      }
      operation = operation.with("dst_sel:" + pick(SELECTORS) + " dst_unused:" + pick(UNUSED));
    }
    for (Role source : List.of(Role.SRC0, Role.SRC1)) {
      if (opcode.has(source)) {
        String selector =
            switch (opcode.type(source)) {
              case F16 -> pick(HALVES);
              case F32 -> random.nextInt(4) == 0 ? pick(SELECTORS) : "DWORD";
              default -> pick(SELECTORS);
            };
        operation = operation.with((source == Role.SRC0 ? "src0_sel:" : "src1_sel:") + selector);
        if (!opcode.takesNegAbs(source) && random.nextBoolean()) {
          operation = operation.with(source, "sext(" + Operation.VGPR + ")");
        }
      }
    }
    return operation;
  }

  /** Picks a byte or a half of each source, and writes the whole result. */
  Operation sdwaSources(Opcode opcode) {
    List<String> narrow = opcode.type(Role.SRC0).isFloat() ? HALVES : SELECTORS.subList(0, 6);
    Operation operation =
        Operation.of(opcode)
            .encodedAs("_sdwa")
            .with("dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:" + pick(narrow));
    return opcode.has(Role.SRC1) ? operation.with("src1_sel:" + pick(narrow)) : operation;
  }

  /** Reads whole sources, and writes one half of the result. */
  Operation sdwaResult(Opcode opcode) {
    return Operation.of(opcode)
        .encodedAs("_sdwa")
        .with("dst_sel:" + pick(HALVES) + " dst_unused:UNUSED_PRESERVE");
  }

  /** Returns a list of lanes, each below {@code count}, as DPP writes it. */
  public String lanes(int count) {
    return IntStream.range(0, count)
        .mapToObj(lane -> Integer.toString(random.nextInt(count)))
        .collect(Collectors.joining(",", "[", "]"));
  }

  /** Returns bits between commas, at least one of them set. */
  private String bits(int count) {
    int bits = 1 + random.nextInt((1 << count) - 1);
    return IntStream.range(0, count)
        .mapToObj(bit -> Integer.toString(bits >> bit & 1))
        .collect(Collectors.joining(","));
  }
}
