package dev.gpudiff.cases.reference;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Trait;
import dev.gpudiff.isa.Variant;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The standing of each rule. An opcode has the first that matches its mnemonic. */
final class Standings {
  private static final String ANYPS5 = "by AnyPS5's contributors on ";

  private record OpcodeRule(Pattern mnemonics, RuleStanding standing) {}

  private record ModifierRule(BiPredicate<Instruction, Arch> applies, RuleStanding standing) {}

  private static final List<OpcodeRule> OPCODES =
      List.of(
          opcodes(
              "v_dot2c?_f32_f16",
              choice("f16 dot products", "the sources conflict on the rounding")),
          opcodes(
              "v_mul_lo_i32", choice("v_mul_lo_i32", "gfx1010 gives 0, and nobody tried a PS5")),
          opcodes("s_max_[iu]32", choice("s_max", "the sources conflict on SCC after a tie")),
          opcodes(
              "ds_(append|consume)", choice("append and consume", "the sources conflict on M0")),
          opcodes(
              "ds_.*_src2_.*|s_(scratch_|store_|buffer_store_|atomic_|buffer_atomic_|get_waveid).*",
              choice(
                  "the memory instructions that only gfx1013 has",
                  "the ISA leaves their addresses unclear")),
          opcodes(
              "s_[gs]etreg.*|s_mem(real)?time",
              choice("hardware registers and clocks", "only a few are modelled")),
          opcodes(
              "v_(add|sub|subrev|mul|fma|fmac|fmaak|fmamk|mullit|mul_legacy|fma_legacy|fmac_legacy)_f\\d+|v_pk_(add|mul|fma|fmac)_f16",
              measured(
                  "float sums and products", ANYPS5 + "gfx1030, gfx1031, gfx1035 and gfx1036")),
          opcodes(
              "v_(mad|mac|madak|madmk|mad_legacy|mac_legacy)_f32",
              measured("unfused multiply-adds", ANYPS5 + "gfx1010")),
          opcodes(
              "v_(min|max|min3|max3|med3)_f32|v_pk_(min|max)_f16",
              measured("f32 and packed extremes", ANYPS5 + "gfx1030, gfx1031 and gfx1035")),
          opcodes(
              "v_cmpx?_\\w+_f\\d+",
              measured("float compares", ANYPS5 + "gfx1030, gfx1031 and gfx1036")),
          opcodes("v_fma_mix.*", measured("mixed fma", ANYPS5 + "gfx1031 and gfx1036")),
          opcodes(
              "v_div_scale_f32|v_div_(fmas|fixup)_.*",
              measured("the steps of division", ANYPS5 + "gfx1031, gfx1035 and gfx1036")),
          opcodes(
              "v_(rcp|rcp_iflag|rsq|sqrt|exp|log|sin|cos)_f\\d+",
              measured(
                  "approximations",
                  "by AnyPS5's contributors and gemstone's author on gfx1035 and gfx1036")),
          opcodes(
              "v_(trunc|floor|ceil|rndne|fract|frexp_\\w+|ldexp|trig_preop)_f\\d+",
              measured("roundings and a float's parts", ANYPS5 + "gfx1030, gfx1031 and gfx1036")),
          opcodes(
              "v_cvt_(f\\d+_f\\d+|f16_[iu]16|(flr_|rpi_)?[iu]32_f32|(pk)?norm_.*|pkrtz_.*|pk_u8_f32)|v_pack_b32_f16",
              measured("conversions of floats", ANYPS5 + "gfx1030, gfx1031 and gfx1036")),
          opcodes("v_cube.*", measured("cube coordinates", ANYPS5 + "gfx1036")),
          opcodes(
              "ds_(add|min|max|cmpst)(_rtn)?_f\\d+|(buffer|global)_atomic_f.*",
              measured("float atomics", ANYPS5 + "gfx1031 and gfx1036")),
          opcodes(
              "v_align(bit|byte)_b32|[sv]_bfm_b32",
              measured("alignments and field masks", ANYPS5 + "gfx1035 and gfx1036")),
          opcodes("v_(movrel|swaprel).*", measured("relative vector moves", ANYPS5 + "gfx1035")),
          opcodes("s_buffer_load_.*", measured("scalar buffer loads", ANYPS5 + "gfx1036")),
          opcodes(
              "s_(call_b64|swappc_b64|setpc_b64|setkill|sethalt|subvector_loop_.*)",
              measured("calls, subvector loops, kill and resume", ANYPS5 + "gfx1035 and gfx1036")),
          opcodes(
              "t?buffer_(load|store)_format.*",
              measured("buffer formats", "by ps5slop's authors on gfx1033")),
          opcodes(
              "image_(atomic_.*|get_resinfo)",
              measured(
                  "image atomics and sizes",
                  ANYPS5 + "gfx1031 and gfx1036, and by ps5slop's authors on gfx1033")),
          opcodes(
              "image_(load|store|sample|gather4|get_lod).*",
              choice(
                  "texel conversions and filters",
                  "they are held to Vulkan's rules and precision")),
          opcodes(".*", isa("the plain opcodes")));

  private static final List<ModifierRule> MODIFIERS =
      List.of(
          new ModifierRule(
              (each, arch) -> isDpp(each) && each.opcode().has(Trait.REVERSED),
              measured(
                  "DPP on rev opcodes", ANYPS5 + "gfx1036, and by LLVM's and Mesa's developers")),
          new ModifierRule((each, arch) -> isDpp(each), isa("DPP's lane patterns")),
          new ModifierRule(
              (each, arch) -> isDpp(each) && each.has(Role.MASK_DST),
              choice("the carry of a lane that DPP turns off", "the ISA is silent")),
          new ModifierRule(
              (each, arch) -> each.variant() == Variant.SDWA, measured("SDWA", ANYPS5 + "gfx1036")),
          new ModifierRule(
              (each, arch) ->
                  writesFloat(each) && (each.flag(Field.OMOD) || each.flag(Field.CLAMP)),
              measured("omod and float clamp", ANYPS5 + "gfx1031, gfx1035 and gfx1036")),
          new ModifierRule(
              (each, arch) ->
                  each.mnemonic().startsWith("v_pk_")
                      && !writesFloat(each)
                      && (each.flag(Field.NEG) || each.flag(Field.NEG_HI)),
              choice("neg on packed integers", "the sources conflict")),
          new ModifierRule(
              (each, arch) -> arch == Arch.GFX1013 && each.opcode().format() == Format.MUBUF,
              measured("gfx1013's buffer alignment and descriptor checks", ANYPS5 + "a PS5")));

  private Standings() {}

  static List<RuleStanding> all() {
    return Stream.concat(
            OPCODES.stream().map(OpcodeRule::standing),
            MODIFIERS.stream().map(ModifierRule::standing))
        .toList();
  }

  static RuleStanding of(Opcode opcode) {
    return OPCODES.stream()
        .filter(rule -> rule.mnemonics.matcher(opcode.mnemonic()).matches())
        .findFirst()
        .orElseThrow()
        .standing;
  }

  static List<RuleStanding> of(Instruction instruction, Arch arch) {
    return Stream.concat(
            Stream.of(of(instruction.opcode())),
            MODIFIERS.stream()
                .filter(rule -> rule.applies.test(instruction, arch))
                .map(ModifierRule::standing))
        .toList();
  }

  private static boolean isDpp(Instruction instruction) {
    return instruction.variant() == Variant.DPP16 || instruction.variant() == Variant.DPP8;
  }

  private static boolean writesFloat(Instruction instruction) {
    return instruction.opcode().has(Role.DST) && instruction.opcode().type(Role.DST).isFloat();
  }

  private static OpcodeRule opcodes(String mnemonics, RuleStanding standing) {
    return new OpcodeRule(Pattern.compile(mnemonics), standing);
  }

  private static RuleStanding measured(String rule, String source) {
    return new RuleStanding(rule, RuleStanding.Kind.MEASURED, source);
  }

  private static RuleStanding isa(String rule) {
    return new RuleStanding(rule, RuleStanding.Kind.ISA, "");
  }

  private static RuleStanding choice(String rule, String why) {
    return new RuleStanding(rule, RuleStanding.Kind.CHOICE, "as " + why);
  }
}
