package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Access;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Footprint;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.translate.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A flat address, which in each lane may reach memory, LDS or scratch. */
final class FlatAddressing implements Addressing {
  private final Builder ir;
  private final Node active;
  private final List<Addressing> apertures = new ArrayList<>();

  FlatAddressing(Site site) {
    ir = site.ir().folding();
    active = site.exec();
    Program program = site.environment().program();
    Pair address = ir.pairs().add(site.pair(Role.ADDR), site.instruction().field(Field.OFFSET));
    Node shared = ir.eq(address.high(), site.arch().sharedAperture());
    Node elsewhere = ir.not(shared);
    if (program.ldsBytes() > 0) {
      apertures.add(anywhere(Access.Space.LDS, ir.pairs().zeroExtend(address.low()), shared));
    }
    // With no scratch, the aperture is as unmapped as what it would lead to.
    if (program.scratch().bytesPerLane() > 0) {
      Node scratch = ir.eq(address.high(), site.arch().privateAperture());
      apertures.add(new ScratchAddressing(site, ir, address.low(), ir.and(active, scratch)));
      elsewhere = ir.and(elsewhere, ir.not(scratch));
    }
    apertures.add(anywhere(Access.Space.MEMORY, address, elsewhere));
  }

  @Override
  public List<Element> locate(int offset, int size) {
    return apertures.stream().flatMap(aperture -> aperture.locate(offset, size).stream()).toList();
  }

  @Override
  public List<Node> update(Builder builder, Atomic atomic, int dwords, List<Node> operands) {
    List<List<Node>> olds =
        apertures.stream().map(each -> each.update(builder, atomic, dwords, operands)).toList();
    return IntStream.range(0, dwords)
        .mapToObj(dword -> olds.stream().map(old -> old.get(dword)).reduce(ir::or).orElseThrow())
        .toList();
  }

  private Addressing anywhere(Access.Space space, Pair address, Node condition) {
    Node enabled = ir.and(active, condition);
    return (offset, size) ->
        List.of(new Element(space, address, offset, enabled, Footprint.Plain.ANYWHERE, 0, size));
  }
}
