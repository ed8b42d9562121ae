package dev.gpudiff.harness.quirk.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.quirk.ProbeModule;
import dev.gpudiff.spirv.SpirvTools;
import java.util.List;
import java.util.Optional;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** The model fires by what it can prove of a module, however that module is written. */
public class UncutProductTest {
  private static final Model MODEL = new UncutProduct();
  private static final String MASKED = "%a = OpBitwiseAnd %uint %in0 %uint_0xffff";
  private static final String MASK = "%out0 = OpBitwiseAnd %uint %product %uint_0xffff";
  private static final String VARIABLE =
      """
      %Pointer = OpTypePointer Private %uint
      %variable = OpVariable %Pointer Private
      """;

  /**
   * As glslang compiles {@code uint square(uint x) { return x * x; }}: the argument is a pointer.
   */
  private static final String CALL =
      """
      OpCapability Shader
      OpMemoryModel Logical GLSL450
      OpEntryPoint GLCompute %main "main" %index
      OpExecutionMode %main LocalSize 1 1 1
      OpDecorate %index BuiltIn LocalInvocationIndex
      %void = OpTypeVoid
      %uint = OpTypeInt 32 0
      %Input = OpTypePointer Input %uint
      %Local = OpTypePointer Function %uint
      %Main = OpTypeFunction %void
      %Square = OpTypeFunction %uint %Local
      %index = OpVariable %Input Input
      %half = OpConstant %uint 0xffff
      %bound = OpConstant %uint BOUND
      %main = OpFunction %void None %Main
      %entry = OpLabel
      %argument = OpVariable %Local Function
      %any = OpLoad %uint %index
      %bounded = OpBitwiseAnd %uint %any %bound
      OpStore %argument %bounded
      %result = OpFunctionCall %uint %square %argument
      %cut = OpBitwiseAnd %uint %result %half
      OpReturn
      OpFunctionEnd
      %square = OpFunction %uint None %Square
      %x = OpFunctionParameter %Local
      %body = OpLabel
      %factor = OpLoad %uint %x
      %product = OpIMul %uint %factor %factor
      OpReturnValue %product
      OpFunctionEnd
      """;

  private static int[] module(String factor, String cut) {
    String code = (factor + ";%product = OpIMul %uint %a %a;" + cut).replace(';', '\n');
    return new ProbeModule(List.of(), 1, false, VARIABLE, code, 1, 1, Optional.empty()).assemble();
  }

  @DataProvider
  Object[][] factors() {
    String low = "%low = OpBitwiseAnd %uint %in0 %uint_0xffff;";
    return new Object[][] {
      {MASKED, true},
      {"%a = OpBitwiseAnd %uint %in0 %uint_0x1ffff", false},
      {"%a = OpCopyObject %uint %in0", false},
      {"%a = OpShiftRightLogical %uint %in0 %uint_16", true},
      {"%a = OpShiftRightLogical %uint %in0 %uint_15", false},
      {"%a = OpBitFieldUExtract %uint %in0 %uint_3 %uint_16", true},
      {low + "%a = OpBitFieldUExtract %uint %low %uint_0 %uint_24", false},
      {"%a = OpExtInst %uint %glsl UMin %in0 %uint_1000", true},
      {low + "%a = OpIAdd %uint %low %uint_1", false},
      {
        low + "OpStore %variable %low;OpBranch %next;%next = OpLabel;%a = OpLoad %uint %variable",
        true
      },
      {low + "OpStore %variable %in0;OpStore %variable %low;%a = OpLoad %uint %variable", true},
      {low + "OpStore %variable %low;OpStore %variable %in0;%a = OpLoad %uint %variable", false},
    };
  }

  @Test(dataProvider = "factors")
  public void firesOnlyOnFactorsThatProvablyFit(String factor, boolean fires) {
    assertThat(MODEL.imitate(module(factor, MASK)).isPresent()).isEqualTo(fires);
  }

  @DataProvider
  Object[][] cuts() {
    return new Object[][] {
      {"%out0 = OpBitwiseAnd %uint %uint_0xffff %product", true},
      {"%out0 = OpBitFieldUExtract %uint %product %uint_0 %uint_16", true},
      {
        "%up = OpShiftLeftLogical %uint %product %uint_16;%out0 = OpShiftRightLogical %uint %up %uint_16",
        true
      },
      {"%out0 = OpBitwiseAnd %uint %product %uint_0xff", false},
      {"%out0 = OpShiftRightLogical %uint %product %uint_16", false},
    };
  }

  @Test(dataProvider = "cuts")
  public void dropsEachFormOfTheCut(String cut, boolean fires) {
    assertThat(MODEL.imitate(module(MASKED, cut)).isPresent()).isEqualTo(fires);
  }

  @Test
  public void followsArgumentsAndResults() {
    assertThat(MODEL.imitate(SpirvTools.assemble(CALL.replace("BOUND", "0xffff")))).isPresent();
    assertThat(MODEL.imitate(SpirvTools.assemble(CALL.replace("BOUND", "0xfffff")))).isEmpty();
  }

  @Test
  public void itsOwnOutputsAreOutOfTheQuirksReach() {
    int[] module = module(MASKED, MASK);
    assertThat(MODEL.avoid(module).map(MODEL::imitate)).contains(Optional.empty());
    assertThat(MODEL.imitate(module).map(MODEL::imitate)).contains(Optional.empty());
  }
}
