package dev.gpudiff.harness.side.pair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.Shaders;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.spirv.ModuleIndex;
import dev.gpudiff.spirv.SpirvTools;
import dev.gpudiff.spirv.reflect.GuardedModule;
import dev.gpudiff.spirv.reflect.ShaderInterface;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Reflection, side files and the data that they give, with no device. */
public class DataSetTest {
  private static final int[] MODULE =
      Shaders.compile(
          """
          layout(local_size_x = 16) in;
          layout(constant_id = 7) const int ROWS = 2;
          struct Item { vec3 place; int count; };
          layout(push_constant) uniform Push { float scale; uint first; };
          layout(binding = 1) uniform Table { vec2 rows[4]; } tables[2];
          layout(set = 2, binding = 3) buffer Items { uint total; Item items[]; };
          shared float cache[ROWS * 3];
          float sum(int count) {
            float all = 0.0;
            for (int i = 0; i < count; i++) { all += tables[i & 1].rows[i].x + cache[i]; }
            return all;
          }
          void main() {
            uint id = gl_GlobalInvocationID.x;
            items[id].place *= scale * sum(items[id].count);
            atomicAdd(data[data[id + first]], 1u);
          }""");
  private static final String SIDE_FILE =
      """
      format: 1
      entry: main
      seed: 5
      groups: [3]
      specialization: {ROWS: 5}
      push-constants: {members: {scale: 0.5, first: 9}}
      buffers:
        0: {u32: [1, 2, 3]}
        Items: {length: 2, fill: 0, members: {place: [1, 2], count: {range: [-4, -4]}}}
        tables: {range: [1, 2]}
      """;

  private static Job job(int[] words, String sideFile) throws CannotRun {
    Inputs inputs = Inputs.parse("x.inputs.yaml", sideFile, Path.of("")).get(0);
    PlainModule module = PlainModule.of(words, inputs);
    DataSet data = new DataSet(List.of(module), inputs);
    data.requireEveryEntryUsed();
    return data.job(module);
  }

  private static int[] dwords(Job job, int buffer) {
    return Dwords.fromBytes(job.buffers().get(buffer).content());
  }

  @Test
  public void aSideFileSetsSizesValuesAndGroups() throws CannotRun {
    Job job = job(MODULE, SIDE_FILE);
    int one = Float.floatToIntBits(1);
    int two = Float.floatToIntBits(2);
    assertThat(job.groups()).isEqualTo(new Dim3(3, 1, 1));
    assertThat(job.shader().specialization()).isEqualTo(Map.of(7, 5));
    assertThat(job.pushConstants()).containsExactly(Float.floatToIntBits(0.5f), 9);
    assertThat(job.bound(Resource.Kind.UNIFORM)).hasSize(2);
    assertThat(dwords(job, 0)).containsExactly(1, 2, 3);
    assertThat(dwords(job, 2)[4]).isBetween(one, two);
    assertThat(dwords(job, 3)).containsExactly(0, 0, 0, 0, one, two, one, -4, two, one, two, -4);
    assertThat(ShaderInterface.of(MODULE, Map.of(7, 5)).sharedBytes()).isEqualTo(5 * 3 * 4);
  }

  @Test
  public void syntheticDataSuitsItsMembers() throws CannotRun {
    Job job = job(MODULE, "{}");
    int[] items = dwords(job, 3);
    for (int at = 4; at < items.length; at += 4) {
      assertThat(Math.abs(Float.intBitsToFloat(items[at]))).isBetween(1f / 256, 4f);
      assertThat(items[at + 3]).as("a count that bounds a loop").isBetween(0, 31);
    }
    assertThat(Arrays.stream(dwords(job, 0)).boxed())
        .contains(0, -1)
        .anyMatch(word -> word > 1 << 24);
    assertThat(dwords(job(MODULE, "{}"), 0)).isEqualTo(dwords(job, 0));
    assertThat(dwords(job(MODULE, "seed: 1"), 0)).isNotEqualTo(dwords(job, 0));
  }

  @Test
  public void oneOfSeveralEntryPointsIsPicked() throws CannotRun {
    int[] module =
        SpirvTools.assemble(
            """
            OpCapability Shader
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %one "one"
            OpEntryPoint GLCompute %two "two"
            OpExecutionMode %one LocalSize 1 1 1
            OpExecutionMode %two LocalSize 2 3 1
            %void = OpTypeVoid
            %type = OpTypeFunction %void
            """
                + Stream.of("%one", "%two")
                    .map(
                        id ->
                            id
                                + " = OpFunction %void None %type "
                                + id
                                + "_ = OpLabel OpReturn OpFunctionEnd\n")
                    .collect(Collectors.joining()));
    PlainModule picked = PlainModule.of(module, Inputs.parse("", "entry: two", Path.of("")).get(0));
    assertThat(picked.shader().entryPoint()).isEqualTo("two");
    assertThat(picked.workgroup()).isEqualTo(new Dim3(2, 3, 1));
    assertThatThrownBy(() -> job(module, "{}")).hasMessageContaining("entry points one, two");
  }

  @DataProvider
  Object[][] faults() {
    return new Object[][] {
      {"format: 2", "use a newer one"},
      {"gruops: 1", "did you mean 'groups'"},
      {"buffers: {Itmes: {}}", "did you mean 'Items'"},
      {"buffers: {Items: {members: {plaec: 1}}}", "did you mean 'place'"},
      {"buffers: {Items: {size: 16}}", "32"},
      {"buffers: {tables: {length: 3}}", "no fixed length"},
      {"buffers: {0: {range: [2, 1]}}", "the lesser first"},
      {"buffers: {0: {length: 1, u32: [1, 2]}}", "the values take 8 bytes"},
      {"specialization: {ROSW: 1}", "did you mean 'ROWS'"},
    };
  }

  @Test(dataProvider = "faults")
  public void aFaultInASideFileIsNamed(String text, String message) {
    assertThatThrownBy(() -> job(MODULE, text))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("x.inputs.yaml:1", message);
  }

  @Test(timeOut = 300_000)
  public void aMutatedSideFileIsTakenOrRefused() {
    Random random = new Random(1);
    List<String> pieces =
        List.of("", "-", "0", "99999999999", "[]", "{}", "~", ".5", "nan", ":", "*a", "\r\n");
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      int at = random.nextInt(SIDE_FILE.length() - 3);
      String text =
          SIDE_FILE.substring(0, at)
              + pieces.get(random.nextInt(pieces.size()))
              + SIDE_FILE.substring(at + random.nextInt(3));
      try {
        job(MODULE, text);
      } catch (InputException | CannotRun e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 299);
  }

  /** Whatever the validator lets through is read, reflected, filled and guarded, or refused. */
  @Test(timeOut = 300_000)
  public void aMutatedModuleIsTakenOrRefused() {
    Random random = new Random(Long.getLong("gpudiff.seed", 1));
    int[] edges = {
      0, 1, 2, 3, 16, 64, 1 << 16, 1 << 28, Integer.MAX_VALUE, Integer.MIN_VALUE, -16, -1
    };
    int guarded = 0;
    for (int round = 0; round < Integer.getInteger("gpudiff.mutants", 1500); round++) {
      int[] words = MODULE.clone();
      int at = random.nextInt(words.length);
      words[at] =
          random.nextBoolean()
              ? edges[random.nextInt(edges.length)]
              : words[at] + random.nextInt(9) - 4;
      if (SpirvTools.validate(words).isEmpty()) {
        assertThat(new ModuleIndex(words).statements())
            .last()
            .matches(last -> last.is(Spv.SpvOpFunctionEnd));
        guarded += guards(words) ? 1 : 0;
      }
    }
    assertThat(guarded).isGreaterThan(100);
  }

  private static boolean guards(int[] valid) {
    try {
      Job job = job(valid, "groups: 1");
      return GuardedModule.of(job.shader().spirv(), Map.of(), (set, binding) -> List.of(4096))
              .spirv()
              .length
          > 0;
    } catch (CannotRun e) {
      return false;
    }
  }
}
