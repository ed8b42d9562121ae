package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.cases.yaml.Fields;
import dev.gpudiff.cases.yaml.Node;
import dev.gpudiff.harness.side.search.Knob;
import dev.gpudiff.spirv.reflect.DataType;
import dev.gpudiff.spirv.reflect.DataType.Array;
import dev.gpudiff.spirv.reflect.DataType.Member;
import dev.gpudiff.spirv.reflect.DataType.Scalar;
import dev.gpudiff.spirv.reflect.DataType.Struct;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the numbers of a pair's inputs that its side file leaves to gpudiff. */
final class Knobs {
  private final List<Knob> all = new ArrayList<>();

  private Knobs() {}

  static List<Knob> of(DataSet data) {
    PlainModule base = data.modules().get(0);
    PlainModule head = data.modules().get(1);
    Inputs inputs = data.inputs();
    Knobs knobs = new Knobs();
    for (int index = 0; index < data.buffers().size(); index++) {
      DataSet.Buffer buffer = data.buffers().get(index);
      if (buffer.isAlone()) {
        knobs.add(
            index, buffer.views().get(0).block(), buffer.content().length, data.given(buffer));
        if (data.given(buffer).isEmpty()
            && buffer.views().stream()
                .allMatch(
                    view -> view.block().tail().filter(tail -> tail.offset() == 0).isPresent())) {
          knobs.all.add(new Knob(Knob.LENGTH, ElementType.U32, new int[] {index}));
        }
      }
    }
    knobs.add(
        Knob.PUSH_CONSTANTS,
        Stream.of(base, head)
            .map(module -> module.shader().pushConstants())
            .max(Comparator.comparingLong(Struct::size))
            .orElseThrow(),
        data.pushConstants().size() * Integer.BYTES,
        inputs.pushConstants());
    for (ShaderInterface.Constant constant : base.shader().constants()) {
      boolean isShared =
          head.shader().constants().stream()
              .anyMatch(
                  other -> other.id() == constant.id() && other.type().equals(constant.type()));
      if (isShared
          && constant.type().size() == Integer.BYTES
          && !base.specialization().containsKey(constant.id())
          && !head.specialization().containsKey(constant.id())) {
        int source =
            constant.type().kind() == DataType.Kind.BOOL ? Knob.SWITCH : Knob.SPECIALIZATION;
        knobs.all.add(
            new Knob(source, Filler.elementType(constant.type()), new int[] {constant.id()}));
      }
    }
    if (inputs.groups().isEmpty()
        && base.workgroup().equals(head.workgroup())
        && base.shader().usesGroupId()) {
      IntStream.range(0, 3)
          .forEach(axis -> knobs.all.add(new Knob(Knob.GROUPS, ElementType.U32, new int[] {axis})));
    }
    return knobs.all;
  }

  private void add(int source, Struct block, int bytes, Optional<Node> given) {
    Fields said = given.map(Node::names).orElse(DataSet.NOTHING_GIVEN);
    if (Filler.KEYS.stream().noneMatch(key -> said.has(key) && !key.equals("members"))) {
      Fields members = said.find("members").map(Node::names).orElse(DataSet.NOTHING_GIVEN);
      add(source, block, new int[] {0}, bytes, members);
    }
  }

  /** The elements of a long array share their knobs. A vector's components each have their own. */
  private void add(int source, DataType type, int[] offsets, int bytes, Fields pinned) {
    if (type instanceof Scalar scalar) {
      all.add(new Knob(source, Filler.elementType(scalar), offsets));
    } else if (type instanceof Array array) {
      int length = array.lengthIn(bytes - offsets[0]);
      if (length > Filler.LONGEST_VECTOR) {
        int[] each =
            Arrays.stream(offsets)
                .flatMap(start -> IntStream.range(0, length).map(i -> start + i * array.stride()))
                .toArray();
        add(source, array.element(), each, bytes, pinned);
      } else {
        IntStream.range(0, length)
            .forEach(
                i ->
                    add(
                        source,
                        array.element(),
                        moved(offsets, i * array.stride()),
                        bytes,
                        pinned));
      }
    } else if (type instanceof Struct struct) {
      for (Member member : struct.members()) {
        if (member.holdsData() && !pinned.has(member.name())) {
          add(source, member.type(), moved(offsets, member.offset()), bytes, pinned);
        }
      }
    }
  }

  private static int[] moved(int[] offsets, int bytes) {
    return Arrays.stream(offsets).map(offset -> offset + bytes).toArray();
  }
}
