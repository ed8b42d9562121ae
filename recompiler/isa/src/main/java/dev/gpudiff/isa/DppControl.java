package dev.gpudiff.isa;

import java.util.List;
import java.util.Optional;

/**
 * A run of DPP16 control values that share a name.
 *
 * @param base the control value of argument 0
 * @param first the smallest argument
 * @param last the largest; 0 when it takes none
 */
record DppControl(String name, int base, int first, int last) {
  static final DppControl QUAD_PERM = new DppControl("quad_perm", 0, 0, 255);
  static final List<DppControl> ALL =
      List.of(
          QUAD_PERM,
          new DppControl("row_shl", 0x100, 1, 15),
          new DppControl("row_shr", 0x110, 1, 15),
          new DppControl("row_ror", 0x120, 1, 15),
          new DppControl("row_mirror", 0x140, 0, 0),
          new DppControl("row_half_mirror", 0x141, 0, 0),
          new DppControl("row_share", 0x150, 0, 15),
          new DppControl("row_xmask", 0x160, 0, 15));

  static Optional<DppControl> of(int value) {
    return ALL.stream()
        .filter(control -> value >= control.base + control.first)
        .filter(control -> value <= control.base + control.last)
        .findFirst();
  }

  static boolean exists(int value) {
    return of(value).isPresent();
  }
}
