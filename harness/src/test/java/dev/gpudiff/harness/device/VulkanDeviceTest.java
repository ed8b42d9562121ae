package dev.gpudiff.harness.device;

import static dev.gpudiff.harness.device.SoftwareDevices.LAVAPIPE;
import static dev.gpudiff.harness.device.SoftwareDevices.SWIFTSHADER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.harness.worker.wire.Wire;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.SpirvTools;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Jobs on real drivers, with the validation layer on. */
public class VulkanDeviceTest {
  private static final DeviceOptions OPTIONS = DeviceOptions.DEFAULTS.withValidation(true);

  private DeviceSet set;

  @BeforeClass
  void open() {
    set = SoftwareDevices.open(OPTIONS, LAVAPIPE, SWIFTSHADER);
  }

  @AfterClass(alwaysRun = true)
  void close() {
    Optional.ofNullable(set).ifPresent(DeviceSet::close);
  }

  @DataProvider
  Object[] drivers() {
    return new Object[] {LAVAPIPE, SWIFTSHADER};
  }

  private Device device(String id) {
    return set.devices().stream()
        .filter(each -> each.info().id().equals(id))
        .findAny()
        .orElseThrow();
  }

  static int[] output(Ending ending) {
    assertThat(ending).isInstanceOf(Ending.Completed.class);
    assertThat(((Ending.Completed) ending).validationErrors()).isEmpty();
    return Dwords.fromBytes(((Ending.Completed) ending).outputs().get(0));
  }

  private static Resource.Buffer bound(int set, int binding, int element, int... dwords) {
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(set, binding, element));
    return new Resource.Buffer(slot, 16, Dwords.toBytes(dwords), List.of(), binding == 0);
  }

  @Test
  public void measuresEachDevice() {
    assertThat(device(SWIFTSHADER).profile().subgroupSize()).isEqualTo(4);
    assertThat(device(SWIFTSHADER).profile().features())
        .contains(Feature.NEAREST_EVEN_ADD_MULTIPLY, Feature.SUBGROUP_EXCHANGE)
        .doesNotContain(Feature.INT64, Feature.FUSED_FMA);
    assertThat(device(LAVAPIPE).profile().features())
        .contains(Feature.INT64, Feature.DEVICE_ADDRESSES);
    assertThat(device(LAVAPIPE).info().kind()).isEqualTo(DeviceInfo.Kind.SOFTWARE);
  }

  @Test(dataProvider = "drivers")
  public void followsSetsArraysAndConstants(String id) {
    int[] module =
        Shaders.compile(
            """
            layout(local_size_x = 64) in;
            layout(set = 2, binding = 3) buffer Part { uint first; uint rest; } parts[2];
            layout(push_constant) uniform Push { uint unused; uint pushed; };
            layout(constant_id = 7) const uint SPECIAL = 1u;
            void main() {
              data[0] = parts[0].first * 10u + parts[1].first + parts[1].rest;
              data[1] = pushed;
              data[2] = SPECIAL;
              atomicAdd(data[3], 1u);
            }""");
    List<Resource.Buffer> buffers = List.of(bound(2, 3, 1, 4), bound(0, 0, 0), bound(2, 3, 0, 3));
    for (int special : new int[] {50, 60, 50}) {
      Shader shader = new Shader(module, Map.of(7, special), device(id).profile().subgroupSize());
      Job job = new Job(shader, List.copyOf(buffers), List.of(0, special + 1), new Dim3(2, 3, 4));
      assertThat(output(device(id).dispatch(job)))
          .containsExactly(34, special + 1, special, 64 * 24);
    }
  }

  @Test(dataProvider = "drivers")
  public void bindsUniformBuffersAndEntersByName(String id) {
    int[] module =
        Shaders.compile(
            "layout(binding = 1) uniform Scale { uint scale; }; void main() { data[0] *= scale; }");
    int[] renamed =
        SpirvTools.assemble(SpirvTools.disassemble(module).replace("\"main\"", "\"scale\""));
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(0, 1, 0));
    Resource.Buffer scale =
        new Resource.Buffer(slot, 16, Dwords.toBytes(6), List.of(), false, Resource.Kind.UNIFORM);
    Shader shader = new Shader(renamed, Map.of(), 0, "scale");
    Job job = new Job(shader, List.of(bound(0, 0, 0, 7), scale), List.of(), Dim3.ONE);
    assertThat(output(device(id).dispatch(job))).startsWith(42);
  }

  @Test
  public void writesDeviceAddressesWhereTheDeviceHasThem() {
    int[] module =
        Shaders.compile(
            Shaders.ADDRESSED + "void main() { Far(uvec2(data[2], data[3])).value++; }");
    Resource.Buffer far =
        new Resource.Buffer(Optional.empty(), 4, Dwords.toBytes(41), List.of(), true);
    Resource.Buffer table =
        new Resource.Buffer(
            Optional.of(new Layout.Slot(0, 0, 0)),
            16,
            new byte[0],
            List.of(new Layout.DeviceAddress(2, 0)),
            false);
    Job job = new Job(new Shader(module, Map.of(), 0), List.of(far, table), List.of(), Dim3.ONE);
    assertThat(output(device(LAVAPIPE).dispatch(job))).containsExactly(42);
    assertThat(device(SWIFTSHADER).dispatch(job))
        .isEqualTo(new Ending.Refused("the device lacks bufferDeviceAddress"));
  }

  @DataProvider
  Object[][] beyondSwiftShader() {
    return new Object[][] {
      {"data[0] = uint(uint64_t(data[0]) * data[0] >> 3);", "shaderInt64"},
      {"data[0] = uint(double(data[0]) / 3.0lf);", "shaderFloat64"},
      {"data[0] = uint(uint16_t(data[0]) * uint16_t(data[0]));", "shaderInt16"},
    };
  }

  /** Whoever makes a job says nothing of features: they are read from its module. */
  @Test(dataProvider = "beyondSwiftShader")
  public void refusesAModuleByTheNameOfWhatItLacks(String statement, String feature) {
    Job job = Shaders.job(Shaders.compile("void main() { " + statement + " }"));
    assertThat(job.needs()).containsExactly(feature);
    assertThat(output(device(LAVAPIPE).dispatch(job))[0]).isNotEqualTo(21);
    assertThat(device(SWIFTSHADER).dispatch(job))
        .isEqualTo(new Ending.Refused("the device lacks " + feature));
  }

  @Test
  public void aShuffleNeedsAFeatureForItsOwnTypeAlone() {
    String start =
        "#extension GL_KHR_shader_subgroup_shuffle : enable\n"
            + "#extension GL_EXT_shader_subgroup_extended_types_int64 : enable\n"
            + "void main() { uint64_t wide = uint64_t(data[0]) << data[1]; data[0] = ";
    assertThat(Shaders.job(Shaders.compile(start + "uint(subgroupShuffle(wide, 0)); }")).needs())
        .contains("subgroup shuffle operations", "shaderSubgroupExtendedTypes");
    assertThat(Shaders.job(Shaders.compile(start + "subgroupShuffle(uint(wide), 0); }")).needs())
        .contains("subgroup shuffle operations")
        .doesNotContain("shaderSubgroupExtendedTypes");
  }

  @Test
  public void refusesACapabilityThatItNeverEnables() {
    int[] module =
        Shaders.compile("layout(binding = 1, r32f) uniform image2DMS unused; void main() {}");
    assertThat(device(LAVAPIPE).dispatch(Shaders.job(module)))
        .isEqualTo(
            new Ending.Refused("gpudiff does not enable the capability StorageImageMultisample"));
  }

  @Test
  public void refusesAJobPastALimitByName() {
    Job small = Shaders.job(Shaders.DOUBLES);
    Job huge = new Job(small.shader(), small.resources(), List.of(), new Dim3(1, 1 << 30, 1));
    assertThat(device(LAVAPIPE).dispatch(huge).toString()).contains("maxComputeWorkGroupCount[1]");
  }

  @Test(dataProvider = "drivers")
  public void outlivesItsPipelineCache(String id) {
    for (int round = 0; round <= Wire.KEPT_PIPELINES + 1; round++) {
      Shader shader = new Shader(Shaders.DOUBLES, Map.of(0, round), 0);
      assertThat(output(device(id).dispatch(Job.onOneBuffer(shader, Dwords.toBytes(round)))))
          .containsExactly(2 * round);
    }
  }

  @Test
  public void aValidationErrorGoesToEveryJobThatEarnsItAndNoOther() {
    for (int round = 0; round < 2; round++) {
      assertThat(device(LAVAPIPE).dispatch(Shaders.job(Shaders.PAST_SHARED_MEMORY)))
          .isInstanceOfSatisfying(
              Ending.Completed.class,
              done ->
                  assertThat(done.validationErrors())
                      .anyMatch(error -> error.contains("maxComputeSharedMemorySize")));
      assertThat(output(device(LAVAPIPE).dispatch(Shaders.job(Shaders.DOUBLES)))).startsWith(42);
    }
  }
}
