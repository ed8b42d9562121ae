package dev.gpudiff.harness.device;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.spirv.SpirvTools;
import java.util.Map;
import org.testng.annotations.Test;

/** Salted modules are valid, and all different. */
public class CacheBusterTest {
  @Test
  public void addsOneNewString() {
    Job job = Job.onOneBuffer(new Shader(Shaders.DOUBLES, Map.of(), 0), new byte[4]);
    int[] salted = CacheBuster.addTo(job).shader().spirv();
    assertThat(SpirvTools.validate(salted)).isEmpty();
    assertThat(SpirvTools.disassemble(salted))
        .containsPattern("OpSourceExtension \"[-0-9a-f]{36}\"");
    assertThat(CacheBuster.addTo(job).shader().spirv()).isNotEqualTo(salted);
  }
}
