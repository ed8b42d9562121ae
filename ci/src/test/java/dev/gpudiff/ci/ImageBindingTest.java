package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.harness.cache.Cache;
import dev.gpudiff.harness.cache.Store;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.SidePair;
import dev.gpudiff.harness.side.SideSettings;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.harness.triage.export.JobFile;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.SideResult.State;
import dev.gpudiff.spirv.Instructions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.AfterClass;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What a side binds as an image, a sampler or a texel buffer is real, and is guest memory. */
public class ImageBindingTest {
  private static final DeviceProfile PROFILE = StandardProfiles.ALL.get(4);
  private static final String SHADER =
      """
      layout(local_size_x = 1) in;
      layout(binding = 0) buffer Out { uint words[]; };
      layout(binding = 1) uniform usampler2DArray combined;
      layout(binding = 2, r32ui) uniform uimage2D stored;
      layout(binding = 3) uniform texture2D alone;
      layout(binding = 4) uniform sampler filtering;
      layout(binding = 5, r32ui) uniform uimageBuffer texels;
      void main() {
        words[0] = texelFetch(combined, ivec3(1, 0, 1), 1).x;
        words[1] = uint(textureLod(sampler2D(alone, filtering), vec2(0.25, 0.125), 0).x * 255 + 0.5);
        words[2] = imageAtomicAdd(stored, ivec2(1, 1), 0x01010101u);
        words[3] = imageAtomicExchange(texels, 2, 77u);
      }
      """;

  /** Two layers of 4 x 4 and 2 x 2 texels lie at the start of out, whose byte n is n. */
  private static final String REPLY =
      """
      reply['spirv'] = base64.b64encode(open('images.spv', 'rb').read()).decode()
      shape = {'address': piece(0, 1)['address'], 'type': '2d-array', 'size': [4, 4, 1], 'layers': 2, 'levels': 2}
      images = [
        {'binding': 1, 'format': 'R8G8B8A8_UINT', 'view': {'swizzle': 'bgr1'}, 'sampler': {}, **shape},
        {'binding': 2, 'format': 98, 'storage': True, 'view': {'type': '2d', 'baseLevel': 1, 'layers': 1}, **shape},
        {'binding': 3, 'format': 'VK_FORMAT_R8G8B8A8_UNORM', 'view': {'type': '2d', 'baseLayer': 1}, **shape}]
      sampler = {'magFilter': 'linear', 'minFilter': 'linear'}
      buffers = [{'binding': 0, 'descriptor': 0}, {'binding': 9, 'descriptor': 4},
        {'binding': 5, 'format': 'R32_UINT', 'storage': True, 'guest': [piece(256, 16)]}]
      reply['layout'] = {'buffers': buffers, 'images': images, 'samplers': [{'binding': 4, 'sampler': sampler}]}
      """;

  private final Builder builder = new Builder(Duration.ofMinutes(1));
  private Adapter adapter;
  private SidePair sides;
  private DeviceSet devices;
  private Case subject;

  @BeforeClass
  void start() throws Exception {
    adapter = Adapter.create();
    Glsl.compile(SHADER, "1.1", adapter.folder().resolve("images.spv"));
    adapter.write("tweak.py", Adapter.PIECE + REPLY);
    String counting = IntStream.range(0, 272).mapToObj(n -> n % 256).toList().toString();
    subject =
        CaseFiles.read(
            adapter.write(
                "7.case.yaml",
                Adapter.caseText(7).replace("out: {size: 128}", "out: {u8: " + counting + "}")),
            "7");
    sides = new SidePair(adapter.side(), Optional.empty(), SideSettings.DEFAULTS, notice -> {});
    devices =
        Discovery.openNamed(
            List.of(),
            List.of("lavapipe", "swiftshader"),
            DeviceOptions.DEFAULTS.withValidation(true),
            UserCache.locate(),
            notice -> {});
  }

  @AfterClass
  void stop() {
    devices.close();
    sides.close();
    builder.close();
  }

  private Build build(String python) throws IOException {
    adapter.write("7.py", python);
    return builder.build((RecompilerSide) sides.base(), subject, PROFILE);
  }

  private int[] region(Output output, String name) {
    Region region =
        subject.memory().regions().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    int start = subject.memory().indexOf(region.address());
    return Dwords.fromBytes(Arrays.copyOfRange(output.bytes(), start, start + region.size()));
  }

  @Test
  public void aDeviceIsKeptFromWhatItsQuirksSpoil() throws IOException {
    Path out = Invocation.folder();
    assertThat(
            Invocation.of(
                    "run",
                    "images/filter-formats",
                    "images/sample-types",
                    "--device",
                    "swiftshader",
                    "--out",
                    out)
                .exits(0)
                .out())
        .contains("24 of their 28 parts");
    assertThat(out.resolve("results.json"))
        .content()
        .contains("quirk swiftshader-compressed-images", "quirk swiftshader-cube-edges");
  }

  @Test
  public void texelsComeFromGuestMemoryAndGoBack() throws IOException {
    Binding binding = ((Build.Ready) build("")).binding();
    assertThat(binding.job().images()).hasSize(1);
    assertThat(devices.devices()).hasSize(2);
    for (Device device : devices.devices()) {
      Ending ending = binding.dispatch(device).ending();
      assertThat(ending).isInstanceOf(Ending.Completed.class);
      Ending.Completed done = (Ending.Completed) ending;
      assertThat(done.validationErrors()).isEmpty();
      Output output = binding.gather(done.outputs());
      assertThat(region(output, "in")).startsWith(80 + 64 + 4 + 2, 80 + 2, 0x4f4e4d4c, 0x0b0a0908);
      assertThat(Arrays.copyOfRange(region(output, "out"), 18, 21))
          .containsExactly(0x4b4a4948, 0x504f4e4d, 0x53525150);
      assertThat(region(output, "out")[66]).isEqualTo(77);
    }
  }

  @DataProvider
  Object[][] misfits() {
    return new Object[][] {
      {"images[0].update(size=[4096, 4096, 1])", "are not all mapped"},
      {"images[0].update(size=[16384, 16384, 1], layers=2048)", "are not all mapped"},
      {"images[0]['levels'] = 4", "has 1 to 3 levels"},
      {"images[0]['view']['baseLayer'] = 2", "layers are not among"},
      {"images[1]['view']['swizzle'] = 'bgra'", "takes no swizzle"},
      {"images[0]['format'] = 'RGBA8'", "no Vulkan format"},
      {"images[0]['format'] = 'R8G8B8A8_UNORM'", "the module takes integers"},
      {"images[1]['format'] = 'R16G16_UINT'", "the module declares R32_UINT"},
      {"images[2]['view']['type'] = '2d-array'", "the module takes a 2d one"},
      {"del images[0]['sampler']", "has no combined image sampler"},
      {"del buffers[2]['storage']", "has no storage texel buffer"},
      {"images.append(images[0])", "is bound twice"},
      {"sampler['unnormalized'] = True", "an unnormalized sampler has"},
    };
  }

  @Test(dataProvider = "misfits")
  public void aMisfitReachesNoDriver(String python, String complaint) throws IOException {
    SideResult result = ((Build.Missing) build(python)).result();
    assertThat(result.state()).isEqualTo(State.CRASHED);
    assertThat(result.detail()).contains(complaint);
  }

  @DataProvider
  Object[][] lacks() {
    return new Object[][] {
      {"images[2]['format'] = 'R8G8B8A8_USCALED'", "lacks sampled images of R8G8B8A8_USCALED"},
      {"sampler['reduction'] = 'min'", "lacks VK_EXT_sampler_filter_minmax"},
      {"sampler['lodBias'] = 500", "maxSamplerLodBias"},
      {"images[0].update(address=None, layers=8000)", "have at most"},
    };
  }

  @Test(dataProvider = "lacks")
  public void whatADeviceLacksIsNamed(String python, String reason) throws IOException {
    Ending ending = ((Build.Ready) build(python)).binding().dispatch(swiftShader()).ending();
    assertThat(ending).isInstanceOf(Ending.Refused.class);
    assertThat(ending.why()).contains(reason);
  }

  @Test
  public void anOffsetPastTheDevicesLimitIsNamed() throws Exception {
    Path file = Invocation.folder().resolve("offset.spv");
    Glsl.compile(
        SHADER
            .replace("textureLod(", "textureGradOffset(")
            .replace("0.125), 0)", "0.125), vec2(0), vec2(0), ivec2(1, 7))"),
        "1.1",
        file);
    Job job = ((Build.Ready) build("")).binding().job();
    for (int step : new int[] {-9, -8, 7, 8}) {
      // GLSL's compiler takes no offset past the least limits, so the constant is patched.
      int[] words = Dwords.fromBytes(Files.readAllBytes(file));
      Instructions.of(words)
          .filter(at -> Instructions.opcode(words, at) == Spv.SpvOpConstant && words[at + 3] == 7)
          .forEach(at -> words[at + 3] = step);
      Ending ending = swiftShader().dispatch(job.withModule(words));
      if (step == -8 || step == 7) {
        assertThat(ending).isInstanceOf(Ending.Completed.class);
      } else {
        assertThat(ending.why()).contains("a texel offset of " + step + " is past the device's");
      }
    }
  }

  private Device swiftShader() {
    return devices.devices().stream()
        .filter(each -> each.info().id().equals("swiftshader"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  public void theCacheKeepsALayoutAndTellsSamplersApart() throws IOException {
    Cache cache = Cache.in(new Store(Invocation.folder(), Store.DEFAULT_BYTES));
    Binding binding = ((Build.Ready) build("")).binding();
    cache
        .module("side", subject, PROFILE)
        .put(new Cache.ValidModule(new byte[0], binding.layout(), Map.of(), 0));
    assertThat(cache.module("side", subject, PROFILE).get().map(Cache.ValidModule::layout))
        .contains(binding.layout());
    cache.outputs("device", binding::job).put(new Cache.Outputs(List.of()));
    assertThat(cache.outputs("device", ((Build.Ready) build("")).binding()::job).get()).isPresent();
    assertThat(
            cache
                .outputs("device", ((Build.Ready) build("sampler['lodBias'] = 0.5")).binding()::job)
                .get())
        .isEmpty();
  }

  @Test
  public void anExportHoldsTheWholeJob() throws IOException {
    Job job = ((Build.Ready) build("")).binding().job();
    Path out = Invocation.folder().resolve("export");
    Invocation.of(
            "export",
            adapter.folder().resolve("7.case.yaml"),
            "--head",
            adapter.side(),
            "--device",
            "swiftshader",
            "--out",
            out)
        .exits(0);
    assertThat(out.resolve("bug.md")).content().contains("no Amber script", "images");
    assertThat(JobFile.read(out).job()).usingRecursiveComparison().isEqualTo(job);
  }
}
