package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.SpirvTools;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Factory;
import org.testng.annotations.Test;

/** Each way in which RADV's code depends on how it is launched. */
public class EmulatedDeviceTest {
  private static final int OUTPUT_DWORDS = 128;

  /** Dword n is 100 + n. */
  private static final List<Integer> PUSHED = IntStream.range(100, 132).boxed().toList();

  private final List<Path> drivers;
  private DeviceSet set;

  @Factory(dataProvider = "builds")
  public EmulatedDeviceTest(List<Path> drivers) {
    this.drivers = drivers;
  }

  /** Debian 12's RADV is read from its compiler's texts, and the newest from the shim's memory. */
  @DataProvider
  static Object[][] builds() {
    return new Object[][] {{List.of()}, {List.of(SoftwareDevices.NEWEST_MESA)}};
  }

  @BeforeClass
  void open() {
    DeviceOptions options = DeviceOptions.DEFAULTS.withTimeout(Duration.ofMillis(50));
    set = SoftwareDevices.open(drivers, options, "emulated:radv");
  }

  @AfterClass(alwaysRun = true)
  void close() {
    Optional.ofNullable(set).ifPresent(DeviceSet::close);
  }

  @DataProvider
  Object[] sizes() {
    return new Object[] {32, 64};
  }

  private Device device(int size) {
    return set.devices().get(size / 64);
  }

  private static Resource.Buffer buffer(
      int set, int binding, int element, Resource.Kind kind, int value) {
    Optional<Layout.Slot> slot = Optional.of(new Layout.Slot(set, binding, element));
    boolean output = set == 0 && binding == 0;
    return new Resource.Buffer(
        slot, 4 * OUTPUT_DWORDS, Dwords.toBytes(value), List.of(), output, kind);
  }

  /** Runs on 2 by 3 by 4 workgroups; {@code data[0]} starts as 1. */
  private int[] run(int size, int[] module, Resource.Buffer... more) {
    List<Resource.Buffer> buffers = new ArrayList<>(List.of(more));
    buffers.add(buffer(0, 0, 0, Resource.Kind.STORAGE, 1));
    Job job =
        new Job(new Shader(module, Map.of(), 0), List.copyOf(buffers), PUSHED, new Dim3(2, 3, 4));
    Ending ending = device(size).dispatch(job);
    assertThat(ending).isInstanceOf(Ending.Completed.class);
    return Dwords.fromBytes(((Ending.Completed) ending).outputs().get(0));
  }

  @Test(dataProvider = "sizes")
  public void isLabelledAndMeasured(int size) {
    DeviceInfo info = device(size).info();
    assertThat(info.id()).isEqualTo("emulated:radv-" + size);
    assertThat(info.kind()).isEqualTo(DeviceInfo.Kind.EMULATED);
    assertThat(info.driverInfo()).contains("Mesa " + info.driverVersion());
    assertThat(device(size).profile().subgroupSize()).isEqualTo(size);
    assertThat(device(32).fingerprint()).isPresent().isNotEqualTo(device(64).fingerprint());
  }

  @DataProvider
  Object[][] entryStates() {
    return new Object[][] {
      {"data[1] = pushed[3] + pushed[30];", 103 + 130},
      {"data[1] = pushed[data[0]] + pushed[7];", 101 + 107},
      {"uint sum = 0; for (int i = 2; i < 32; i += 2) sum += i * pushed[i]; data[1] = sum;", 28960},
      {"data[1] = gl_NumWorkGroups.y * 10 + pushed[0];", 130},
      {"data[1] = gl_NumWorkGroups.z;", 4},
      {"atomicAdd(data[1], gl_WorkGroupID.z);", 6 * (1 + 2 + 3)},
      {"atomicMax(data[1], gl_WorkGroupID.x * 10 + gl_WorkGroupID.z);", 13},
      // Only a late pass finds that a value is not needed, so it still has its register.
      {"atomicMax(data[1], uint(uint8_t(gl_WorkGroupID.x * 256)) + gl_WorkGroupID.y);", 2},
      {"const uint primes[] = {2, 3, 5, 7, 11, 13, 17}; data[1] = primes[data[0] + 3];", 11},
      {"data[1] = data.length();", OUTPUT_DWORDS},
    };
  }

  @Test(dataProvider = "entryStates")
  public void findsWhatEachEntryRegisterHolds(String body, int wanted) {
    String push = "layout(push_constant) uniform Push { uint pushed[32]; };";
    assertThat(run(64, Shaders.compile(push + "void main() {" + body + "}"))[1]).isEqualTo(wanted);
  }

  @Test
  public void findsBuffersInAnySet() {
    int[] module =
        Shaders.compile(
            """
            layout(set = 1, binding = 0) buffer Idle { uint idle; };
            layout(set = 2, binding = 0) uniform Scale { uint scale; };
            layout(set = 2, binding = 3) buffer Part { uint value; } parts[3];
            void main() { data[1] = scale * parts[2].value + parts[0].value; }""");
    int[] output =
        run(
            32,
            module,
            buffer(2, 3, 2, Resource.Kind.STORAGE, 4),
            buffer(1, 0, 0, Resource.Kind.STORAGE, 9),
            buffer(2, 3, 0, Resource.Kind.STORAGE, 2),
            buffer(2, 0, 0, Resource.Kind.UNIFORM, 10));
    assertThat(output[1]).isEqualTo(42);
  }

  @Test(dataProvider = "sizes")
  public void givesWavesTheirIndexLdsAndScratch(int size) {
    int[] module =
        Shaders.compile(
            """
            #extension GL_KHR_shader_subgroup_shuffle : enable
            layout(local_size_x = 128) in;
            shared uint passed[128];
            void main() {
              if (gl_WorkGroupID != uvec3(1, 2, 3)) return;
              uint self = gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID;
              uint own[300];
              for (uint i = 0; i < 300; i += data[0]) own[i] = i + self;
              passed[self] = subgroupShuffle(own[self], gl_SubgroupSize - 1 - gl_SubgroupInvocationID);
              barrier();
              data[self] = passed[self ^ 64] + gl_NumSubgroups;
            }""");
    assertThat(run(size, module))
        .isEqualTo(
            IntStream.range(0, 128).map(self -> 2 * (self ^ 64 ^ size - 1) + 128 / size).toArray());
  }

  @Test
  public void startsInTheFloatModeThatTheModuleAsksFor() {
    int[] doubles =
        Shaders.compile(
            "void main() { data[1] = floatBitsToUint(uintBitsToFloat(data[0]) * 2.0); }");
    String preserving =
        SpirvTools.disassemble(doubles)
            .replaceFirst(
                "OpCapability Shader",
                "$0 OpCapability DenormPreserve OpExtension \"SPV_KHR_float_controls\"")
            .replaceFirst("OpExecutionMode \\S+", "$0 DenormPreserve 32 $0");
    assertThat(run(32, doubles)[1]).isZero();
    assertThat(run(32, SpirvTools.assemble(preserving))[1]).isEqualTo(2);
  }

  @Test
  public void sharedMemoryStartsAsTheSameJunkEveryTime() {
    int[] module =
        Shaders.compile("shared uint s[8]; void main() { s[data[0]] = 0; data[1] = s[data[2]]; }");
    assertThat(run(32, module)[1]).isNotZero().isEqualTo(run(32, module)[1]);
  }

  @Test
  public void aWildAddressCrashesAndAnEndlessLoopHangs() {
    assertThat(device(64).dispatch(Shaders.job(Shaders.CRASHES)))
        .isInstanceOfSatisfying(
            Ending.Crashed.class,
            crashed -> assertThat(crashed.detail()).contains("unmapped address 0x10"));
    assertThat(device(64).dispatch(Shaders.job(Shaders.SPINS))).isInstanceOf(Ending.Hung.class);
  }

  @Test
  public void keepsSpilledRegisters() {
    int[] module =
        Shaders.compile(
            """
            layout(local_size_x = 1024) in;
            void main() {
              if (gl_WorkGroupID != uvec3(0) || gl_LocalInvocationIndex > 1) return;
              uint self = gl_LocalInvocationIndex, sum = 0;
              %s
              for (uint round = 0; round < data[0] + 1; round++) { %s }
              %s
              data[1 + self] = sum;
            }"""
                .formatted(
                    each("uint v# = self + #;"),
                    each("v# = v# * v# + round;"),
                    each("sum += v#;")));
    Job job = Shaders.job(module);
    assertThat(device(64).machineCode(job).orElseThrow().spills()).isPositive();
    assertThat(run(64, module)[2])
        .isEqualTo(IntStream.range(1, 301).map(start -> start * start * start * start + 1).sum());
  }

  private static String each(String statement) {
    return IntStream.range(0, 300)
        .mapToObj(index -> statement.replace("#", Integer.toString(index)))
        .collect(Collectors.joining());
  }
}
