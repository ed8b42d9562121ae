package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.spirv.SpirvTools;
import java.lang.management.ManagementFactory;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** The change {@code specialize}, on whole programs. */
public class SpecializeTest {
  private static final Recompiler ON = new Recompiler(Switches.defaults());
  private static final Recompiler OFF =
      new Recompiler(Switches.defaults().with("specialize", false));

  private static final String STORE =
      """
      memory:
        out: {size: 256, base: %s}
      user-data: [{buffer: out, stride: %d}]
      code: |
        %s
        buffer_store_dword v0, v0, s[0:3], 0 idxen
        s_endpgm
      """;

  @Test
  public void foldsTheGenericModuleToTheSameSmallerOneOnEveryThread() {
    Request request = GenericModule.copies(3);
    GenericModule generic = GenericModule.of(request);
    int[] before = generic.spirv().clone();
    int[] folded = GenericModule.compile(ON, request).spirv();

    assertThat(SpirvTools.validate(generic.spirv())).isEmpty();
    assertThat(SpirvTools.validate(folded)).isEmpty();
    assertThat(folded).hasSizeLessThan(GenericModule.compile(OFF, request).spirv().length);
    assertThat(IntStream.range(0, 20).parallel().mapToObj(round -> generic.specialize()))
        .allSatisfy(again -> assertThat(again).isEqualTo(folded));
    assertThat(generic.spirv()).isEqualTo(before);
  }

  /** The smallest object takes 16 bytes, and this module has over 10,000 instructions. */
  @Test
  public void allocatesNothingPerInstruction() {
    GenericModule generic = GenericModule.of(GenericModule.copies(120));
    long arrays = generic.arrayBytes();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    generic.specialize();
    long allocated = threads.getCurrentThreadAllocatedBytes() - before;

    assertThat(generic.spirv()).hasSizeGreaterThan(60_000);
    assertThat(allocated - arrays).isBetween(0L, 1024L);
  }

  @Test
  public void moduleDependsOnTheShapeAndNotOnTheBaseAddress() {
    assertThat(module(ON, "0x100010000", 4, ""))
        .isEqualTo(module(ON, "0x7700020000", 4, ""))
        .isNotEqualTo(module(ON, "0x100010000", 8, ""));
    assertThat(GenericModule.of(store("0x7700020000", 4, "")).values()).containsEntry(1, 4 << 16);
  }

  @Test
  public void leavesADescriptorThatIsLoadedAtRunTime() {
    String load = "s_load_dwordx4 s[0:3], s[0:1], 0";

    assertThat(module(ON, "0x10000", 0, load)).isEqualTo(module(OFF, "0x10000", 0, load));
    assertThat(GenericModule.compile(ON, store("0x10000", 0, load)).rewrites())
        .noneMatch(rewrite -> rewrite.rule().equals("specialize"));
  }

  private static int[] module(Recompiler recompiler, String base, int stride, String first) {
    return GenericModule.compile(recompiler, store(base, stride, first)).spirv();
  }

  private static Request store(String base, int stride, String first) {
    return GenericModule.request(STORE.formatted(base, stride, first));
  }
}
