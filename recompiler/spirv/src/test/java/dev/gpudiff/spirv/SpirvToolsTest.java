package dev.gpudiff.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** The in-process SPIRV-Tools. */
public class SpirvToolsTest {
  private static final String EMPTY_SHADER =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main"
      OpExecutionMode %main LocalSize 1 1 1
      %void = OpTypeVoid
      %type = OpTypeFunction %void
      %main = OpFunction %void None %type
      %entry = OpLabel
      OpReturn
      OpFunctionEnd
      """;

  @Test
  public void roundTripsAValidModuleOfVersion13() {
    int[] module = SpirvTools.assemble(EMPTY_SHADER);
    assertThat(module[1]).isEqualTo(0x10300);
    assertThat(SpirvTools.validate(module)).isEmpty();
    assertThat(SpirvTools.assemble(SpirvTools.disassemble(module))).isEqualTo(module);
  }

  @Test
  public void appliesVulkansRulesOnManyThreads() {
    int[] sizeless = SpirvTools.assemble(EMPTY_SHADER.replaceAll("OpExecutionMode.*", ""));
    assertThat(IntStream.range(0, 200).parallel().mapToObj(i -> SpirvTools.validate(sizeless)))
        .allSatisfy(complaint -> assertThat(complaint.orElseThrow()).contains("VUID"));
  }

  @Test
  public void refusesWhatItCannotParse() {
    assertThat(SpirvTools.validate(new int[0])).isPresent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SpirvTools.assemble("OpNonsense"))
        .withMessageContaining("OpNonsense");
    assertThatIllegalArgumentException().isThrownBy(() -> SpirvTools.disassemble(new int[] {1}));
  }
}
