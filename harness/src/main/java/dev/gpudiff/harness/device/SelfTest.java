package dev.gpudiff.harness.device;

import dev.gpudiff.harness.device.radv.Executable;
import dev.gpudiff.harness.device.radv.GuestLaunch;
import dev.gpudiff.harness.device.radv.RadvException;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.spirv.SpirvTools;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Shows whether gpudiff launches a RADV's code rightly, with a module that depends on every part of
 * a launch: push constants inline and behind an address, group ids and counts, local ids, the
 * wave's index, LDS, scratch, constant data, and a table with each size of descriptor.
 */
final class SelfTest {
  private static final int INVOCATIONS = 128;
  private static final int PUSHED = 32;
  private static final int TEXEL = 0x5eed;
  private static final Dim3 GROUPS = new Dim3(2, 3, 4);

  /** Makes a program of a job's module. */
  interface Compiler {
    Executable compile(Job job, int waveSize) throws RadvException;
  }

  private SelfTest() {}

  /** Returns what went wrong, if anything did. */
  static Optional<String> failure(Compiler compiler) {
    Job job = job();
    try {
      for (int waveSize : EmulatedDevice.SUBGROUP_SIZES) {
        Ending ending =
            GuestLaunch.run(compiler.compile(job, waveSize), job, DeviceOptions.DEFAULTS.timeout());
        if (!(ending instanceof Ending.Completed done)) {
          return Optional.of(ending.why());
        }
        int[] output = Dwords.fromBytes(done.outputs().get(0));
        for (int self = 0; self < INVOCATIONS; self++) {
          Map<String, Integer> wanted = wanted(self, waveSize);
          int at = self * wanted.size();
          for (Map.Entry<String, Integer> each : wanted.entrySet()) {
            int actual = output[at++];
            if (actual != each.getValue()) {
              return Optional.of(
                  "for %s, invocation %d in waves of %d gives %#x, and not %#x"
                      .formatted(each.getKey(), self, waveSize, actual, each.getValue()));
            }
          }
        }
      }
      return Optional.empty();
    } catch (RadvException e) {
      return Optional.of(e.detail());
    }
  }

  /** Returns what an invocation of the last workgroup writes, in order. */
  private static Map<String, Integer> wanted(int self, int waveSize) {
    Map<String, Integer> wanted = new LinkedHashMap<>();
    wanted.put("push constants", 1000 * (PUSHED - 1) + GROUPS.y());
    wanted.put("group counts", 0x432);
    wanted.put("local ids", self % 8 | (self / 8 % 4) << 4 | (self / 32) << 8);
    wanted.put("subgroup ids", self / waveSize);
    wanted.put("shared memory", self ^ 64);
    wanted.put("scratch memory", 2 * self);
    wanted.put("constant data", List.of(2, 3, 5, 7, 11, 13, 17, 19).get(self % 8) << 20);
    wanted.put("texels", 3 * TEXEL);
    return wanted;
  }

  private static Job job() {
    Image image = new Image(0, ImageFormat.R32_UINT, ImageType.PLANE, Dim3.ONE, 1, 1);
    Optional<SamplerState> sampler =
        Optional.of(
            SamplerState.of(
                SamplerState.Filter.NEAREST,
                SamplerState.AddressMode.CLAMP_TO_BORDER,
                Optional.empty(),
                SamplerState.Border.INT_TRANSPARENT_BLACK));
    List<Resource> resources = new ArrayList<>();
    int bytes = INVOCATIONS * wanted(0, 1).size() * Integer.BYTES;
    resources.add(new Resource.Buffer(Optional.of(slot(1)), bytes, new byte[0], List.of(), true));
    resources.add(
        new Resource.Buffer(
            Optional.empty(), Integer.BYTES, Dwords.toBytes(TEXEL), List.of(), false));
    ImageView view = ImageView.of(image);
    for (Layout.BoundImage bound :
        List.of(
            new Layout.BoundImage(slot(0), false, image, view, Optional.empty()),
            new Layout.BoundImage(slot(2), false, image, view, sampler),
            new Layout.BoundImage(slot(3), true, image, view, Optional.empty()))) {
      resources.add(new Resource.Image(bound, 1));
    }
    int[] module = SpirvTools.assemble(Resources.text("self-test.spvasm"));
    return new Job(
        new Shader(module, Map.of(), 0),
        resources,
        IntStream.range(0, PUSHED).boxed().toList(),
        GROUPS);
  }

  private static Layout.Slot slot(int binding) {
    return new Layout.Slot(0, binding, 0);
  }
}
