package dev.gpudiff.harness.quirk;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.SpirvTools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A few lines of SPIR-V assembly, and the module around them. Each invocation has a row of the one
 * buffer: its inputs, its outputs, and two dwords for the buffer's device address. So the inputs
 * are not uniform, and a driver compiles for its vector unit, as it does for a guest's lanes.
 *
 * @param needs device features, as {@code gpudiff devices} names them
 * @param pinned whether it runs in full subgroups of the size that cases get
 * @param declarations more types, constants and variables
 * @param code reads {@code %in0} and on, and defines {@code %out0} and on
 */
public record ProbeModule(
    List<String> needs,
    int invocations,
    boolean pinned,
    String declarations,
    String code,
    int inputs,
    int outputs,
    Optional<ProbeImage> image) {
  /** Fills the outputs beforehand, so that a store that never happens is no right zero. */
  private static final int UNWRITTEN = 0xdeadbeef;

  private static final String IMAGE_DECORATIONS =
      "OpDecorate %Image DescriptorSet 0\nOpDecorate %Image Binding 1\n";

  static final int DEFAULT_INVOCATIONS = 8;

  private static final String SUBGROUPS = "subgroup-exchange";
  private static final String ADDRESSES = "device-addresses";

  /** The features that a probe may need, with the capabilities that each brings. */
  static final Map<String, List<String>> CAPABILITIES =
      Map.of(
          SUBGROUPS,
          List.of("GroupNonUniformBallot", "GroupNonUniformShuffle"),
          ADDRESSES,
          List.of("PhysicalStorageBufferAddresses"),
          "int8",
          List.of("Int8"),
          "int16",
          List.of("Int16"),
          "int64",
          List.of("Int64"),
          "float16",
          List.of("Float16"),
          "float64",
          List.of("Float64"),
          "narrow-shuffles",
          List.of(),
          "byte-storage",
          List.of("StorageBuffer8BitAccess"));

  private static final Pattern CONSTANT = Pattern.compile("%uint_(0x\\p{XDigit}+|\\d+)\\b");
  private static final Pattern EXACT_RESULT = Pattern.compile("(?m)^\\s*(%exact\\w*) *=");

  private static final String FRAME =
      """
      OpEntryPoint GLCompute %main "main" %Index %Group $SIZE
      OpExecutionMode %main LocalSize $INVOCATIONS 1 1
      OpDecorate %Index BuiltIn LocalInvocationIndex
      OpDecorate %Group BuiltIn WorkgroupId
      OpDecorate %Words ArrayStride 4
      OpDecorate %Block Block
      OpMemberDecorate %Block 0 Offset 0
      OpDecorate %Buffer DescriptorSet 0
      OpDecorate %Buffer Binding 0
      $DECORATIONS
      %void = OpTypeVoid
      %bool = OpTypeBool
      %uint = OpTypeInt 32 0
      %int = OpTypeInt 32 1
      %float = OpTypeFloat 32
      %v2uint = OpTypeVector %uint 2
      %v3uint = OpTypeVector %uint 3
      %v4uint = OpTypeVector %uint 4
      %v2float = OpTypeVector %float 2
      %pair = OpTypeStruct %uint %uint
      %Words = OpTypeRuntimeArray %uint
      %Block = OpTypeStruct %Words
      %BlockPointer = OpTypePointer StorageBuffer %Block
      %WordPointer = OpTypePointer StorageBuffer %uint
      %InputWord = OpTypePointer Input %uint
      %InputVector = OpTypePointer Input %v3uint
      %Buffer = OpVariable %BlockPointer StorageBuffer
      %Index = OpVariable %InputWord Input
      %Group = OpVariable %InputVector Input
      %Main = OpTypeFunction %void
      $DECLARATIONS
      %main = OpFunction %void None %Main
      %entry = OpLabel
      %index = OpLoad %uint %Index
      %GroupId = OpLoad %v3uint %Group
      %GroupIndex = OpCompositeExtract %uint %GroupId 0
      %FirstRow = OpIMul %uint %GroupIndex %uint_$INVOCATIONS
      %RowIndex = OpIAdd %uint %FirstRow %index
      %Row = OpIMul %uint %RowIndex %uint_$ROW
      $CODE
      OpReturn
      OpFunctionEnd
      """;

  /** Returns a module that needs no feature. */
  public static ProbeModule plain(String code, int inputs, int outputs) {
    return new ProbeModule(
        List.of(), DEFAULT_INVOCATIONS, false, "", code, inputs, outputs, Optional.empty());
  }

  /** Returns the dwords in a row. */
  public int rowSize() {
    return inputs + outputs + 2;
  }

  /** Returns where in a row the buffer's device address belongs, if it is needed. */
  public OptionalInt addressWord() {
    return needs.contains(ADDRESSES) ? OptionalInt.of(inputs + outputs) : OptionalInt.empty();
  }

  /**
   * Returns the module's words.
   *
   * @throws IllegalArgumentException if it is not valid
   */
  public int[] assemble() {
    int[] words = SpirvTools.assemble(text());
    Optional<String> complaint = SpirvTools.validate(words);
    if (complaint.isPresent()) {
      throw new IllegalArgumentException(complaint.get());
    }
    return words;
  }

  /** Returns the job that runs it once for each row of inputs. Spare invocations repeat rows. */
  public Job job(List<List<Integer>> rows, int subgroupSize) {
    List<Integer> dwords = new ArrayList<>();
    int groups = Math.floorDiv(rows.size() - 1, invocations) + 1;
    List<Layout.DeviceAddress> addresses = new ArrayList<>();
    for (int invocation = 0; invocation < groups * invocations; invocation++) {
      List<Integer> row = rows.get(invocation % rows.size());
      addressWord()
          .ifPresent(word -> addresses.add(new Layout.DeviceAddress(dwords.size() + word, 0)));
      dwords.addAll(row);
      dwords.addAll(Collections.nCopies(rowSize() - row.size(), UNWRITTEN));
    }
    byte[] content = Dwords.toBytes(dwords);
    List<Resource> resources = new ArrayList<>();
    resources.add(
        new Resource.Buffer(
            Optional.of(new Layout.Slot(0, 0, 0)), content.length, content, addresses, true));
    image.ifPresent(own -> resources.addAll(own.resources()));
    return new Job(
        new Shader(assemble(), Map.of(), pinned ? subgroupSize : 0),
        resources,
        List.of(),
        new Dim3(groups, 1, 1));
  }

  /** Returns the outputs of the first so many rows of its job. */
  public List<List<Integer>> rows(Ending.Completed ending, int count) {
    List<Integer> dwords =
        Arrays.stream(Dwords.fromBytes(ending.outputs().get(0))).boxed().toList();
    return IntStream.range(0, count)
        .map(row -> row * rowSize() + inputs)
        .mapToObj(start -> dwords.subList(start, start + outputs))
        .toList();
  }

  String text() {
    boolean subgroups = needs.contains(SUBGROUPS);
    String decorations =
        matches(EXACT_RESULT, code, "OpDecorate %s NoContraction\n")
            + (image.isPresent() ? IMAGE_DECORATIONS : "")
            + (subgroups ? "OpDecorate %Size BuiltIn SubgroupSize" : "");
    String size = subgroups ? "%Size = OpVariable %InputWord Input\n" : "";
    String body =
        FRAME
            .replace("$SIZE", subgroups ? "%Size" : "")
            .replace("$INVOCATIONS", String.valueOf(invocations))
            .replace("$ROW", String.valueOf(rowSize()))
            .replace("$DECORATIONS", decorations)
            .replace("$CODE", loads() + code + "\n" + stores());
    String constants =
        matches(CONSTANT, body + declarations, "%%uint_%1$s = OpConstant %%uint %1$s\n");
    return preamble() + body.replace("$DECLARATIONS", constants + size + declarations);
  }

  private String preamble() {
    StringBuilder text = new StringBuilder("OpCapability Shader\n");
    needs.stream()
        .flatMap(need -> CAPABILITIES.getOrDefault(need, List.of()).stream())
        .forEach(capability -> text.append("OpCapability ").append(capability).append('\n'));
    if (needs.contains("byte-storage")) {
      text.append("OpExtension \"SPV_KHR_8bit_storage\"\n");
    }
    if (needs.contains(ADDRESSES)) {
      text.append("OpExtension \"SPV_KHR_physical_storage_buffer\"\n");
    }
    String addressing = needs.contains(ADDRESSES) ? "PhysicalStorageBuffer64" : "Logical";
    return text
        + "%glsl = OpExtInstImport \"GLSL.std.450\"\nOpMemoryModel "
        + addressing
        + " GLSL450\n";
  }

  private String loads() {
    StringBuilder text = new StringBuilder();
    for (int input = 0; input < inputs; input++) {
      text.append(load("%in" + input, input));
      text.append("%float" + input + " = OpBitcast %float %in" + input + "\n");
    }
    addressWord()
        .ifPresent(
            word -> text.append(load("%addressLow", word)).append(load("%addressHigh", word + 1)));
    return text.toString();
  }

  private String stores() {
    return IntStream.range(inputs, inputs + outputs)
        .mapToObj(word -> pointer(word) + "OpStore %Word" + word + " %out" + (word - inputs) + "\n")
        .collect(Collectors.joining());
  }

  private static String load(String id, int word) {
    return pointer(word) + id + " = OpLoad %uint %Word" + word + "\n";
  }

  private static String pointer(int word) {
    return "%At# = OpIAdd %uint %Row %uint_#\n%Word# = OpAccessChain %WordPointer %Buffer %uint_0 %At#\n"
        .replace("#", String.valueOf(word));
  }

  private static String matches(Pattern pattern, String text, String format) {
    return pattern
        .matcher(text)
        .results()
        .map(match -> format.formatted(match.group(1)))
        .distinct()
        .collect(Collectors.joining());
  }
}
