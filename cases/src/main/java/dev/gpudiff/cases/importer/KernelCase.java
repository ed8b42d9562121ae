package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseText;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.cases.object.Parameter;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.synthesis.Block;
import dev.gpudiff.cases.synthesis.Sketch;
import dev.gpudiff.cases.synthesis.Synthesis;
import dev.gpudiff.cases.synthesis.Synthesised;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The cases of a kernel whose arguments and memory are all made up. */
final class KernelCase {
  private KernelCase() {}

  /**
   * Makes up what a kernel reads.
   *
   * @param start gives the case's text up to its arguments, for an {@code about}
   * @param local the item of a pointer to LDS
   * @param parser loads a case's text
   */
  static List<MadeCase> of(
      Kernel kernel,
      Function<String, CaseText> start,
      String local,
      Function<String, Case> parser,
      Synthesis synthesis) {
    List<Parameter> parameters = kernel.explicitParameters();
    List<Block> zeros =
        parameters.stream().map(each -> new Block(0, new byte[each.size()])).toList();
    Case skeleton =
        parser.apply(start.apply("").block("args", items(parameters, zeros, local)).toString());
    long segment =
        skeleton.memory().regions().stream()
            .filter(region -> region.name().equals(Region.ARGUMENTS))
            .findFirst()
            .orElseThrow()
            .address();
    // A pointer to LDS is the loader's to set, so its blank is empty.
    List<Range> blanks =
        parameters.stream()
            .map(each -> new Range(segment + each.offset(), each.isLocal() ? 0 : each.size()))
            .toList();
    List<Long> pointers =
        parameters.stream().filter(Parameter::isBuffer).map(at -> segment + at.offset()).toList();
    List<MadeCase> made = new ArrayList<>();
    for (Synthesised found :
        synthesis.completeInSeveralWays(new Sketch(skeleton, List.of(), blanks, pointers))) {
      CaseText text =
          start
              .apply(" on made-up memory: " + found.account())
              .block("args", items(parameters, found.blanks(), local));
      made.add(new MadeCase(found.finish(text), found.account(), found.soFar(), List.of()));
    }
    return made;
  }

  private static List<String> items(List<Parameter> parameters, List<Block> values, String local) {
    return IntStream.range(0, parameters.size())
        .mapToObj(i -> parameters.get(i).isLocal() ? local : item(values.get(i).bytes()))
        .map(fields -> "- {" + fields + "}")
        .toList();
  }

  private static String item(byte[] bytes) {
    ByteBuffer value = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    return switch (bytes.length) {
      case Integer.BYTES -> "u32: 0x" + Integer.toHexString(value.getInt());
      case Long.BYTES -> "u64: 0x" + Long.toHexString(value.getLong());
      default -> "hex: \"" + HexFormat.of().formatHex(bytes) + "\"";
    };
  }
}
