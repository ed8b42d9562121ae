package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Graph;
import dev.gpudiff.recompiler.ir.Masks;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Uniformity;
import dev.gpudiff.recompiler.translate.Environment;
import dev.gpudiff.recompiler.translate.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A loop by which a compiler gives lanes different descriptors, one value at a time. If every lane
 * picks its own value in place of the first lane's, all lanes match at once and one round does the
 * work. The loop's scalar registers then differ by lane, so none may be read after it.
 */
record Waterfall(List<Instruction> loop) {
  private static final int MOST_INSTRUCTIONS = 64;

  /** Returns the waterfall around an image instruction, if there is one that can be collapsed. */
  static Optional<Waterfall> around(Instruction image, Graph survey, Environment environment) {
    GuestCode code = new GuestCode(environment.program());
    try {
      return Optional.of(untilBackwardBranch(code, image.offset()))
          .filter(tail -> !tail.isEmpty())
          .map(tail -> untilBackwardBranch(code, tail.get(tail.size() - 1).branchTarget()))
          .filter(loop -> loop.contains(image))
          .filter(loop -> WaterfallRound.isWaterfall(loop, environment.maskDwords()))
          .map(Waterfall::new)
          .filter(waterfall -> waterfall.keepsItsScalars(survey));
    } catch (DecodeException | DescriptorException e) {
      // What follows a jump need not be code.
      return Optional.empty();
    }
  }

  /** Returns its {@code v_readfirstlane_b32} instructions. */
  List<Instruction> picks() {
    return loop.stream().filter(each -> each.mnemonic().equals("v_readfirstlane_b32")).toList();
  }

  boolean contains(int offset) {
    return offset >= loop.get(0).offset() && offset <= loop.get(loop.size() - 1).offset();
  }

  /**
   * Translates a pick. A lane that is switched off takes the first's value, which is safe to use.
   */
  static void pickInEachLane(Site site) {
    Builder ir = site.ir();
    Node own = site.readAllLanes(Role.SRC0);
    Node first =
        ir.op(Op.READ_LANE, Type.U32, own, Masks.firstLane(ir, site.mask(Operand.Sgpr.EXEC_LO)));
    site.result(ir.select(site.exec(), own, first));
  }

  /** Returns the instructions from an offset to the first branch back, or none if that is far. */
  private static List<Instruction> untilBackwardBranch(GuestCode code, int start) {
    List<Instruction> run = new ArrayList<>();
    int end = Integer.BYTES * code.program().code().words().length;
    for (int at = start; at >= 0 && at < end && run.size() < MOST_INSTRUCTIONS; ) {
      Instruction next = code.at(at);
      run.add(next);
      if (next.mnemonic().matches("s_c?branch.*") && next.branchTarget() <= start) {
        return run;
      }
      at = next.next();
    }
    return List.of();
  }

  /** Returns whether only vector results leave the loop, and no picked value meets another. */
  private boolean keepsItsScalars(Graph survey) {
    Uniformity uniformity = Uniformity.inWave(survey);
    List<Node> nodes = survey.nodes();
    Predicate<Node> isScalar =
        node ->
            node.op() != Op.DESCRIPTORS
                && (!uniformity.isPerLane(node) || node.type() == Type.BOOL);
    Set<Node> picked =
        spread(
            nodes,
            node -> node.op() == Op.READ_LANE && contains(node.guestOffset()),
            node -> isScalar.test(node) && !uniformity.isPerLane(node));
    Set<Node> scalars =
        spread(
            nodes,
            node -> isScalar.test(node) && contains(node.guestOffset()),
            node -> node.op() == Op.PHI);
    long branches = loop.stream().filter(each -> each.mnemonic().startsWith("s_cbranch")).count();
    return picked.stream().noneMatch(node -> node.op() == Op.PHI)
        && nodes.stream()
            .filter(node -> node.op() != Op.PHI && !contains(node.guestOffset()))
            .allMatch(node -> Collections.disjoint(scalars, node.inputs()))
        && survey.blocks().stream()
                .filter(
                    block ->
                        block.conditions().stream().map(Node::current).anyMatch(scalars::contains))
                .count()
            <= branches;
  }

  /** Returns some nodes, and all of a kind that use them, directly or through each other. */
  private static Set<Node> spread(List<Node> nodes, Predicate<Node> first, Predicate<Node> kind) {
    Set<Node> found = nodes.stream().filter(first).collect(Collectors.toCollection(HashSet::new));
    for (int before = 0; before != found.size(); ) {
      before = found.size();
      nodes.stream()
          .filter(node -> kind.test(node) && !Collections.disjoint(found, node.inputs()))
          .forEach(found::add);
    }
    return found;
  }
}
