package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.judge.InputSets;
import dev.gpudiff.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** A pair's sets of inputs, and what they reach, as text. It takes a search, and no device. */
public final class InputListing {
  private static final int MOST_NUMBERS = 8;

  private InputListing() {}

  public static List<String> of(ModulePair pair) {
    InputSets inputs = pair.inputSets();
    if (inputs.code().isEmpty()) {
      return Stream.of(pair.base(), pair.head())
          .filter(member -> member.module().isEmpty())
          .flatMap(member -> member.build().result().detail().lines())
          .distinct()
          .map(line -> "; none: " + line)
          .toList();
    }
    InputSets.Code code = inputs.code().get();
    BitSet missed = (BitSet) code.blocks().clone();
    List<String> lines = new ArrayList<>();
    int number = 0;
    for (InputSets.Entry set : inputs.sets()) {
      missed.andNot(set.blocks());
      lines.add(
          "set %d: %s"
              .formatted(
                  ++number,
                  set.unfollowed().isEmpty()
                      ? "runs %d of head's %d blocks"
                          .formatted(set.blocks().cardinality(), code.blocks().cardinality())
                      : set.unfollowed()));
      if (set.subject() instanceof ModulePair own && own.isWhole()) {
        describe(own.data()).forEach(line -> lines.add("  " + line));
      }
    }
    if (inputs.sets().stream().allMatch(set -> set.unfollowed().isEmpty())) {
      missed.stream()
          .forEach(
              block ->
                  lines.add(
                      "no set runs "
                          + code.names().apply(block)
                          + (code.altered().get(block) ? ", which is new or altered" : "")));
    }
    return lines;
  }

  /** Returns one set, with the first numbers of each block. */
  public static List<String> ofOneSet(ModulePair pair) {
    return describe(pair.data());
  }

  private static List<String> describe(DataSet data) {
    PlainModule first = data.modules().get(0);
    List<String> lines =
        new ArrayList<>(
            List.of("groups: " + data.groupCounts(first) + " of " + first.shader().workgroup()));
    if (first.undefined() != 0) {
      lines.add("undefined values: " + first.undefined());
    }
    SideFileText.constants(data)
        .forEach(
            (constant, value) ->
                lines.add("constant " + Inputs.namesOf(constant).get(0) + ": " + value));
    if (!first.shader().pushConstants().members().isEmpty()) {
      lines.add(
          "push constants: "
              + members(first.shader().pushConstants(), Dwords.toBytes(data.pushConstants())));
    }
    for (DataSet.Buffer buffer : data.buffers()) {
      lines.add(
          "%s, %d bytes: %s"
              .formatted(
                  buffer.name(),
                  buffer.content().length,
                  members(buffer.views().get(0).block(), buffer.content())));
    }
    data.textures().described().forEach(line -> lines.add("image or sampler " + line));
    return lines;
  }

  private static String members(DataType.Struct block, byte[] content) {
    List<String> members = new ArrayList<>();
    for (DataType.Member member : block.members()) {
      List<String> numbers = new ArrayList<>();
      member
          .type()
          .forEachScalar(
              member.offset(),
              content.length,
              (scalar, at) -> {
                ElementType type = Filler.elementType(scalar);
                if (numbers.size() <= MOST_NUMBERS) {
                  numbers.add(
                      numbers.size() == MOST_NUMBERS ? "..." : type.format(type.load(content, at)));
                }
              });
      if (!numbers.isEmpty()) {
        members.add(member.name() + " " + (numbers.size() == 1 ? numbers.get(0) : numbers));
      }
    }
    return String.join(", ", members);
  }
}
