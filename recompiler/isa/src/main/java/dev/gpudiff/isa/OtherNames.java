package dev.gpudiff.isa;

import java.util.List;
import java.util.Optional;

/** Other generations' names for RDNA2's instructions, for which the nearest spelling misleads. */
final class OtherNames {
  /** One step toward RDNA2's name: a regular expression, and what replaces its match. */
  private record Step(String pattern, String replacement) {}

  private static final String MEMORY =
      "^((?:t?buffer|flat|global|scratch|s|s_buffer)_(?:load|store))";
  private static final String ATOMIC = "(?<=_atomic_)";

  /** In order, since one name may take several. */
  private static final List<Step> FROM_RDNA3 =
      List.of(
          new Step(MEMORY + "_(d16(?:_hi)?)_format", "$1_format_$2"),
          new Step(MEMORY + "_(d16(?:_hi)?|addtid)_([bui]\\d+)$", "$1_$3_$2"),
          new Step(MEMORY + "_b8", "$1_byte"),
          new Step(MEMORY + "_u8", "$1_ubyte"),
          new Step(MEMORY + "_i8", "$1_sbyte"),
          new Step(MEMORY + "_b16", "$1_short"),
          new Step(MEMORY + "_u16", "$1_ushort"),
          new Step(MEMORY + "_i16", "$1_sshort"),
          new Step(MEMORY + "_b32", "$1_dword"),
          new Step(MEMORY + "_b64", "$1_dwordx2"),
          new Step(MEMORY + "_b96", "$1_dwordx3"),
          new Step(MEMORY + "_b128", "$1_dwordx4"),
          new Step(MEMORY + "_b256", "$1_dwordx8"),
          new Step(MEMORY + "_b512", "$1_dwordx16"),
          new Step(ATOMIC + "(min|max)_i", "s$1_b"),
          new Step(ATOMIC + "(min|max|cmpswap)_f", "f$1_b"),
          new Step(ATOMIC + "(min|max)_u", "u$1_b"),
          new Step(ATOMIC + "([a-z]+)_[bu]32$", "$1"),
          new Step(ATOMIC + "([a-z]+)_[bu]64$", "$1_x2"),
          new Step("^ds_storexchg", "ds_wrxchg"),
          new Step("^ds_cmpstore", "ds_cmpst"),
          new Step("^ds_load", "ds_read"),
          new Step("^ds_store", "ds_write"),
          new Step("_2addr_stride64", "2st64"),
          new Step("_2addr", "2"),
          new Step("_not0", "n1"),
          new Step("_not1", "n2"),
          new Step("^s_ctz_", "s_ff1_"),
          new Step("^s_clz_i32_u", "s_flbit_i32_b"),
          new Step("^s_cls_", "s_flbit_"),
          new Step("^s_set_inst_prefetch_distance", "s_inst_prefetch"),
          new Step("^v_clz_i32_u32", "v_ffbh_u32"),
          new Step("^v_ctz_i32_b32", "v_ffbl_b32"),
          new Step("^v_cls_", "v_ffbh_"),
          new Step("^v_cvt_nearest_", "v_cvt_rpi_"),
          new Step("^v_cvt_floor_", "v_cvt_flr_"),
          new Step("^v_cvt_pk_(rtz|norm)", "v_cvt_pk$1"),
          new Step("_dx9_zero_", "_legacy_"),
          new Step("^v_dot2acc_", "v_dot2c_"),
          new Step("^(v_cmpx?)_t_f", "$1_tru_f"));

  private static final List<Step> FROM_GCN =
      List.of(
          new Step("^v_(add|sub|subrev)_([ui](?:16|32))$", "v_$1_nc_$2"),
          new Step("^v_addc_co_", "v_add_co_ci_"),
          new Step("^v_subb(rev)?_co_", "v_sub$1_co_ci_"));

  private OtherNames() {}

  /** Returns the end of a message about an unknown name, if another generation has it. */
  static Optional<String> hint(String name, String suffix) {
    // RDNA3 also swapped the two data operands of these.
    String more = name.startsWith("ds_cmpstore") ? " It takes the value to compare first." : "";
    return twin(name, FROM_RDNA3)
        .map(own -> ": that is RDNA3's name; did you mean '" + own + suffix + "'?" + more)
        .or(
            () ->
                twin(name, FROM_GCN)
                    .map(own -> ": that is GCN's name; did you mean '" + own + suffix + "'?"));
  }

  private static Optional<String> twin(String name, List<Step> steps) {
    String own = name;
    for (Step step : steps) {
      own = own.replaceFirst(step.pattern(), step.replacement());
    }
    return Opcodes.find(own).map(Opcode::mnemonic);
  }
}
