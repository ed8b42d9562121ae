package dev.gpudiff.cases.suite;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * A way to reach memory. The registers are those of {@link CellCase}: {@code s[0:3]} describes the
 * cells, {@code s[12:13]} points to them, and {@code v1} is where the lane's own cells start.
 */
enum Space {
  BUFFER(Format.MUBUF),
  GLOBAL(Format.GLOBAL),
  FLAT(Format.FLAT),
  LDS(Format.DS),
  SCRATCH(Format.SCRATCH),
  FLAT_TO_LDS(Format.FLAT),
  FLAT_TO_SCRATCH(Format.FLAT);

  private final Format format;

  Space(Format format) {
    this.format = format;
  }

  Format format() {
    return format;
  }

  String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isLds() {
    return this == LDS || this == FLAT_TO_LDS;
  }

  boolean isScratch() {
    return this == SCRATCH || this == FLAT_TO_SCRATCH;
  }

  /**
   * Returns code that points {@code v2} and {@code v[16:17]} at the lane's cells, plus {@code v2}.
   */
  String addressing() {
    String offset = isScratch() ? "" : "v_add_nc_u32 v2, v1, v2\n";
    if (isLds() || isScratch()) {
      int aperture = isLds() ? Arch.GFX1030.sharedAperture() : Arch.GFX1030.privateAperture();
      return offset + "v_mov_b32 v16, v2\nv_mov_b32 v17, 0x%x\n".formatted(aperture);
    }
    return offset
        + "v_add_co_u32 v16, vcc_lo, s12, v2\nv_add_co_ci_u32 v17, vcc_lo, s13, 0, vcc_lo\n";
  }

  /**
   * Returns an instruction's operands.
   *
   * @param result the register that it writes, or none
   * @param data the registers that it sends
   * @param other whether to take the format's second way of addressing, if it has two
   */
  String operands(List<String> result, List<String> data, int offset, boolean other) {
    List<String> operands = new ArrayList<>();
    if (format == Format.MUBUF) {
      operands.addAll(data.isEmpty() ? result : data);
      operands.addAll(List.of("v2", "s[0:3]", "0 offen"));
    } else {
      operands.addAll(result);
      operands.add(format == Format.FLAT || (format == Format.GLOBAL && other) ? "v[16:17]" : "v2");
      operands.addAll(data);
      if (format == Format.GLOBAL || format == Format.SCRATCH) {
        operands.add(format == Format.GLOBAL && !other ? "s[12:13]" : "off");
      }
    }
    return String.join(", ", operands) + " offset:" + offset;
  }
}
