package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.ValueFlow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/** Finds the members that hold device addresses: pointers, and numbers that become pointers. */
final class PointerMembers {
  private final FrozenModule module;

  /** By struct and member, the type that its number comes to point at. */
  private final Map<List<Integer>, Statement> converted = new HashMap<>();

  PointerMembers(FrozenModule module) {
    this.module = module;
    List<Statement> conversions =
        module.index().statements().stream()
            .filter(
                each ->
                    each.is(Spv.SpvOpConvertUToPtr)
                        || each.is(Spv.SpvOpBitcast) && module.isAddress(each.id()))
            .toList();
    if (!conversions.isEmpty()) {
      ValueFlow flow = new ValueFlow(module.index());
      for (Statement each : conversions) {
        origins(flow, each.operand(0), new HashSet<>())
            .forEach(member -> converted.putIfAbsent(member, module.pointee(each.id())));
      }
    }
  }

  /** Returns what a type points at, where it is a struct's member or an element of one. */
  Optional<Statement> pointee(Statement type, int struct, int member) {
    if (type.is(Spv.SpvOpTypePointer)) {
      return Optional.of(module.definition(type.operand(1)));
    }
    return Optional.ofNullable(converted.get(List.of(struct, member)))
        .filter(found -> isWide(type));
  }

  private boolean isWide(Statement type) {
    int count = type.is(Spv.SpvOpTypeVector) ? type.operand(1) : 1;
    return count * module.index().integerWidth(type.id()) == Long.SIZE;
  }

  /** Of a sum, the first term that comes from a member is taken for the address. */
  private List<List<Integer>> origins(ValueFlow flow, int id, Set<Integer> seen) {
    if (!seen.add(id)) {
      return List.of();
    }
    Statement value = module.definition(id);
    List<List<Integer>> found = new ArrayList<>();
    switch (value.opcode()) {
      case Spv.SpvOpIAdd, Spv.SpvOpISub, Spv.SpvOpBitcast -> {
        for (int i = 0; i < value.operands().length && found.isEmpty(); i++) {
          found.addAll(origins(flow, value.operand(i), seen));
        }
      }
      case Spv.SpvOpCompositeExtract ->
          member(
                  module.definition(module.definition(value.operand(0)).type()),
                  value.operandsFrom(1))
              .ifPresent(found::add);
      case Spv.SpvOpLoad -> {
        Statement chain = module.definition(value.operand(0));
        if (FrozenModule.isAccessChain(chain)) {
          int[] indices =
              Arrays.stream(chain.operandsFrom(1))
                  .map(index -> module.index().constant(index).orElse(0))
                  .toArray();
          member(module.pointee(chain.operand(0)), indices).ifPresent(found::add);
        }
      }
      default -> {}
    }
    flow.sources(id).stream().sorted().forEach(source -> found.addAll(origins(flow, source, seen)));
    return found;
  }

  /** Returns the last struct and member that some indexes lead through. */
  private Optional<List<Integer>> member(Statement whole, int[] indices) {
    Optional<List<Integer>> last = Optional.empty();
    Statement type = whole;
    for (int index : indices) {
      boolean isStruct = type.is(Spv.SpvOpTypeStruct);
      last = isStruct ? Optional.of(List.of(type.id(), index)) : last;
      type = module.definition(type.operand(isStruct ? index : 0));
    }
    return last;
  }
}
