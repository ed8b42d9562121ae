package dev.gpudiff.recompiler.translate.vector;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Masks;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Instructions that read other lanes, or depend on the lane's number. */
final class CrossLane {
  private static final int SWIZZLE_QUAD = 0x8000;
  private static final int SWIZZLE_ROTATE = 0xc000;
  private static final int SWIZZLE_FFT = 0xe000;
  private static final int ROTATE_BACKWARD = 0x400;

  private CrossLane() {}

  static void addTo(VectorTable table) {
    define(table, "v_readlane_b32", (site, ir) -> readLane(site, namedLane(site, ir)));
    define(
        table,
        "v_readfirstlane_b32",
        (site, ir) -> readLane(site, Masks.firstLane(ir, exec(site))));
    define(
        table,
        "v_writelane_b32",
        (site, ir) ->
            site.setVgpr(
                site.index(Role.DST),
                ir.eq(site.lane(), namedLane(site, ir)),
                site.read(Role.SRC0)));
    define(table, "v_mbcnt_lo_u32_b32", (site, ir) -> countBelow(site, ir, 0));
    define(table, "v_mbcnt_hi_u32_b32", (site, ir) -> countBelow(site, ir, 1));
    define(table, "v_permlane16_b32", (site, ir) -> permuteRows(site, ir, 0));
    define(table, "v_permlanex16_b32", (site, ir) -> permuteRows(site, ir, 16));
    define(table, "ds_swizzle_b32", (site, ir) -> gather(site, ir, Role.ADDR, swizzled(site, ir)));
    define(
        table,
        "ds_bpermute_b32",
        (site, ir) -> gather(site, ir, Role.DATA, addressedLane(site, ir)));
    define(table, "ds_permute_b32", CrossLane::scatter);
  }

  private static void define(
      VectorTable table, String mnemonic, BiConsumer<Site, Builder> translation) {
    table.translations().define(mnemonic, site -> translation.accept(site, site.ir().folding()));
  }

  private static List<Node> exec(Site site) {
    return site.mask(Operand.Sgpr.EXEC_LO);
  }

  private static Node namedLane(Site site, Builder ir) {
    return ir.and(site.read(Role.SRC1), site.environment().program().waveSize() - 1);
  }

  private static void readLane(Site site, Node lane) {
    site.result(site.ir().op(Op.READ_LANE, Type.U32, site.readAllLanes(Role.SRC0), lane));
  }

  /** Returns 32 in the upper half of a wave64, and otherwise 0. */
  private static Node half(Site site, Builder ir) {
    return ir.and(site.lane(), site.environment().program().waveSize() - 32);
  }

  private static void countBelow(Site site, Builder ir, int dword) {
    Node own = Dwords.ones(ir, site.lane());
    Node upper = ir.ne(half(site, ir), 0);
    Node below = dword == 0 ? ir.select(upper, ir.constant(-1), own) : ir.orZero(upper, own);
    site.result(ir.add(ir.bitCount(ir.and(site.read(Role.SRC0), below)), site.read(Role.SRC1)));
  }

  private static Node shuffle(Site site, Role source, Node lane) {
    return site.ir().op(Op.SHUFFLE, Type.U32, site.readAllLanes(source), lane);
  }

  private static void permuteRows(Site site, Builder ir, int otherRow) {
    int flags = site.instruction().field(Field.OP_SEL);
    boolean fetchesInactive = (flags & 1) != 0;
    boolean boundControl = (flags & 2) != 0;
    Node lane = site.lane();
    Node selects = ir.select(ir.test(lane, 8), site.read(Role.SRC2), site.read(Role.SRC1));
    Node place = ir.and(ir.shr(selects, ir.shl(lane, 2)), 15);
    Node source = ir.or(ir.xor(ir.and(lane, ~15), otherRow), place);
    Node valid = fetchesInactive ? ir.bool(true) : Masks.bit(ir, exec(site), source);
    site.setVgpr(
        site.index(Role.DST),
        boundControl ? site.exec() : ir.and(site.exec(), valid),
        ir.orZero(valid, shuffle(site, Role.SRC0, source)));
  }

  /** Reads from a lane of this half of the wave, named modulo 32. */
  private static void gather(Site site, Builder ir, Role value, Node place) {
    Node source = inThisHalf(site, ir, place);
    site.result(ir.orZero(Masks.bit(ir, exec(site), source), shuffle(site, value, source)));
  }

  private static Node inThisHalf(Site site, Builder ir, Node place) {
    return ir.or(half(site, ir), ir.and(place, 31));
  }

  private static Node addressedLane(Site site, Builder ir) {
    return ir.shr(ir.add(site.read(Role.ADDR), site.instruction().field(Field.OFFSET)), 2);
  }

  private static Node swizzled(Site site, Builder ir) {
    if (site.instruction().flag(Field.GDS)) {
      throw site.unsupported("gds");
    }
    int pattern = site.instruction().field(Field.OFFSET);
    int mask = pattern & 31;
    int middle = pattern >> 5 & 31;
    Node lane = site.lane();
    Node kept = ir.and(lane, mask);
    if (pattern >= SWIZZLE_FFT) {
      Node reversed = ir.shr(ir.bitReverse(lane), 27);
      return ir.or(kept, ir.shr(reversed, Integer.bitCount(mask)));
    }
    if (pattern >= SWIZZLE_ROTATE) {
      return ir.or(
          kept, ir.and(ir.add(lane, (pattern & ROTATE_BACKWARD) == 0 ? middle : -middle), ~mask));
    }
    return pattern >= SWIZZLE_QUAD
        ? Masks.permute(ir, lane, 2, pattern & 0xff)
        : ir.xor(ir.or(kept, middle), pattern >> 10);
  }

  /** Each lane finds who sends to it: the active lanes whose target has every bit of its number. */
  private static void scatter(Site site, Builder ir) {
    Node lane = site.lane();
    Node upper = ir.ne(half(site, ir), 0);
    Function<List<Node>, Node> ofThisHalf =
        mask -> ir.select(upper, mask.get(mask.size() - 1), mask.get(0));
    Node target = addressedLane(site, ir);
    Node senders = ofThisHalf.apply(exec(site));
    for (int bit = 1; bit < 32; bit <<= 1) {
      Node withBit = ofThisHalf.apply(site.ballot(ir.test(target, bit)));
      senders = ir.and(senders, ir.select(ir.test(lane, bit), withBit, ir.not(withBit)));
    }
    Node source = inThisHalf(site, ir, ir.highestBit(senders));
    site.result(ir.orZero(ir.ne(senders, 0), shuffle(site, Role.DATA, source)));
  }
}
