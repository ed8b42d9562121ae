package dev.gpudiff.cases.generate;

import static dev.gpudiff.cases.generate.Registers.ADDRESS;
import static dev.gpudiff.cases.generate.Registers.COORDINATES;
import static dev.gpudiff.cases.generate.Registers.GROUP;
import static dev.gpudiff.cases.generate.Registers.IMAGE;
import static dev.gpudiff.cases.generate.Registers.IMAGE_TABLE;
import static dev.gpudiff.cases.generate.Registers.INPUTS;
import static dev.gpudiff.cases.generate.Registers.RESULTS;
import static dev.gpudiff.cases.generate.Registers.SAMPLER;
import static dev.gpudiff.cases.generate.Registers.SLOT;
import static dev.gpudiff.cases.generate.Registers.SPARE;
import static dev.gpudiff.cases.generate.Registers.WATERFALL_MASKS;

import dev.gpudiff.isa.image.ImageType;
import java.util.Locale;

/**
 * Writes image instructions whose results are determined. A sample lies well inside a texel, and a
 * lane writes only its own texel.
 */
final class ImageTraffic {
  private static final String[] ATOMICS =
      "swap add sub smin umin smax umax and or xor inc dec".split(" ", -1);

  private final Draft draft;
  private final Dice dice;
  private final Shape shape;
  private int dwords;

  ImageTraffic(Draft draft) {
    this.draft = draft;
    dice = draft.dice();
    shape = draft.shape();
  }

  void write(Scope scope) {
    ImageTable table = draft.images();
    dwords = 0;
    switch (dice.below(8)) {
      case 0, 1 -> update(table, scope);
      case 2, 3, 4 -> load(table.type(), scope);
      case 5, 6 -> sample(table.type(), scope);
      default -> {
        field(2);
        read("image_get_resinfo", table.type(), scope);
      }
    }
  }

  private void load(ImageType type, Scope scope) {
    for (int axis = 0; axis < type.axes(); axis++) {
      field(axis == 0 ? 3 : 2);
    }
    if (type.isLayered()) {
      field(2);
    }
    boolean hasLevel = dice.percent(40);
    if (hasLevel) {
      field(1);
    }
    read(hasLevel ? "image_load_mip" : "image_load", type, scope);
  }

  private void sample(ImageType type, Scope scope) {
    boolean gathers = type.axes() == 2 && dice.percent(35);
    boolean hasLevel = !gathers && dice.percent(50);
    boolean hasOffset = dice.percent(30);
    if (hasOffset) {
      draft.add("v_mov_b32", next(), dice.percent(50) ? draft.input() : Dice.hex(dice.dword()));
    }
    for (int axis = 0; axis < type.axes(); axis++) {
      Registers place = asFloat(field(4));
      draft.add("v_add_f32", place, -4.25, place);
      draft.add("v_mul_f32", place, 1.0 / ImageTable.LONGEST_SIDE, place);
    }
    if (type.isLayered()) {
      asFloat(field(2));
    }
    if (hasLevel) {
      asFloat(field(2));
    }
    read(
        (gathers ? "image_gather4" : "image_sample")
            + (hasLevel ? "_l" : "_lz")
            + (hasOffset ? "_o" : ""),
        type,
        scope);
  }

  /** Reads an image that the code, the workgroup or each lane picks. */
  private void read(String mnemonic, ImageType type, Scope scope) {
    boolean gathers = mnemonic.contains("gather");
    boolean samples = gathers || mnemonic.contains("sample");
    int mask = gathers ? 1 << dice.below(2) : dice.between(1, 15);
    Registers result = draft.defined(RESULTS.part(0, gathers ? 4 : Integer.bitCount(mask)));
    Registers index = SPARE.at(0);
    Runnable fetch =
        () -> {
          draft.add("s_mul_i32", index, index, ImageTable.ENTRY_BYTES);
          draft.add("s_load_dwordx8", IMAGE, IMAGE_TABLE, index);
          if (samples) {
            draft.add("s_load_dwordx4", SAMPLER, IMAGE_TABLE, index + " offset:32");
          }
          draft.add("s_waitcnt 0");
          access(mnemonic, result, samples ? IMAGE + ", " + SAMPLER : IMAGE, mask, type);
        };
    if (dice.percent(20)) {
      waterfall(index, fetch);
    } else {
      if (dice.percent(25)) {
        draft.add("s_and_b32", index, GROUP, 1);
      } else {
        draft.add("s_mov_b32", index, dice.below(ImageTable.READ));
      }
      fetch.run();
    }
    draft.add("s_waitcnt 0");
    draft.fold(result, scope);
  }

  private void waterfall(Registers index, Runnable fetch) {
    Registers saved = shape.mask(WATERFALL_MASKS);
    Registers round = shape.mask(WATERFALL_MASKS.part(2, 2));
    String end = draft.newLabel("picked");
    String top = draft.newLabel("waterfall");
    draft.add("v_and_b32", ADDRESS, ImageTable.READ - 1, draft.input());
    draft.add("s_cbranch_execz", end);
    draft.addOnMasks("s_mov", saved, shape.exec());
    draft.place(top);
    draft.add("v_readfirstlane_b32", index, ADDRESS);
    draft.add("v_cmp_eq_u32", round, index, ADDRESS);
    draft.addOnMasks("s_and_saveexec", round, round);
    fetch.run();
    draft.addOnMasks("s_xor", shape.exec(), shape.exec(), round);
    draft.add("s_cbranch_execnz", top);
    draft.addOnMasks("s_mov", shape.exec(), saved);
    draft.place(end);
  }

  /** Writes the lane's texel, and reads back that of a lane in its wave. */
  private void update(ImageTable table, Scope scope) {
    Registers x = next();
    Registers result = draft.defined(RESULTS.part(0, 1));
    draft.add("s_load_dwordx8", IMAGE, IMAGE_TABLE, ImageTable.READ * ImageTable.ENTRY_BYTES);
    draft.add("v_lshrrev_b32", x, Integer.numberOfTrailingZeros(Shape.SLOT_BYTES), SLOT);
    draft.add("v_mov_b32", next(), 0);
    draft.add("s_waitcnt 0");
    if (table.allowsAtomics()) {
      draft.add("v_mov_b32", result, draft.input());
      access("image_atomic_" + dice.pick(ATOMICS), result, IMAGE + " glc", 1, ImageType.PLANE);
      draft.add("s_waitcnt 0");
      draft.fold(result, scope);
    } else {
      access("image_store", INPUTS, IMAGE, 15, ImageType.PLANE);
      draft.add("s_waitcnt_vscnt null, 0");
    }
    draft.add("v_xor_b32", x, dice.below(shape.wave()), x);
    access("image_load", result, IMAGE, 1, ImageType.PLANE);
    draft.add("s_waitcnt 0");
    draft.fold(result, scope);
  }

  private void access(
      String mnemonic, Registers data, Object descriptors, int mask, ImageType type) {
    String dim = type.toString().toUpperCase(Locale.ROOT).replace('-', '_');
    draft.add(
        mnemonic,
        data,
        COORDINATES.part(0, dwords),
        "%s dmask:%s dim:SQ_RSRC_IMG_%s".formatted(descriptors, mask, dim));
  }

  /** Appends some bits of an input to the address. */
  private Registers field(int bits) {
    Registers register = next();
    draft.add("v_bfe_u32", register, draft.input(), dice.below(Integer.SIZE - bits), bits);
    return register;
  }

  private Registers asFloat(Registers register) {
    draft.add("v_cvt_f32_u32", register, register);
    return register;
  }

  private Registers next() {
    return COORDINATES.at(dwords++);
  }
}
