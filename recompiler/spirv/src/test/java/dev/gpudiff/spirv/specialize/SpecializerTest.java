package dev.gpudiff.spirv.specialize;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gpudiff.spirv.FunctionWriter;
import dev.gpudiff.spirv.Instructions;
import dev.gpudiff.spirv.ModuleWriter;
import dev.gpudiff.spirv.Sketch;
import dev.gpudiff.spirv.SpirvTools;
import java.util.Map;
import java.util.function.IntSupplier;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What is folded, what goes, and what stays. Every result must be valid. */
public class SpecializerTest {
  private static final int ID = 3;

  /** A sketch with one specialization constant. */
  private record Shader(Sketch sketch, ModuleWriter module, FunctionWriter main, int shape) {
    static Shader start() {
      Sketch sketch = Sketch.start();
      ModuleWriter module = sketch.module();
      int shape = module.global(Spv.SpvOpSpecConstant, module.uintType(), 0);
      module.decorate(shape, Spv.SpvDecorationSpecId, ID);
      return new Shader(sketch, module, sketch.main(), shape);
    }

    int isSet() {
      return main.bool(Spv.SpvOpINotEqual, shape, module.uint(0));
    }

    String with(int value) {
      int[] specialized = Specializer.specialize(sketch.finish(), Map.of(ID, value));
      assertThat(SpirvTools.validate(specialized)).isEmpty();
      return SpirvTools.disassemble(specialized);
    }
  }

  @Test
  public void foldsAChainAndDropsItsSteps() {
    Shader shader = Shader.start();
    int square = shader.main.uint(Spv.SpvOpIMul, shader.shape, shader.shape);
    shader.sketch.output(shader.main.uint(Spv.SpvOpIAdd, square, shader.module.uint(5)));

    assertThat(shader.with(6))
        .containsPattern("OpStore %\\w+ %uint_41")
        .doesNotContain("Spec", "OpIMul", "OpIAdd", "%uint_36", "%uint_5", "%uint_6");
  }

  @Test
  public void leavesWhatDoesNotFollow() {
    Shader shader = Shader.start();
    shader.sketch.output(shader.shape);
    int two = shader.module.uint(2);
    shader.sketch.output(shader.main.uint(Spv.SpvOpIAdd, two, two));
    shader.main.uint(Spv.SpvOpNot, shader.sketch.input());

    assertThat(shader.with(2)).contains("OpIAdd", "OpNot");
  }

  @Test
  public void leavesAModuleWhoseConstantsHaveNoValues() {
    Shader shader = Shader.start();
    shader.main.when(shader.isSet(), () -> shader.sketch.output(shader.shape));
    int[] module = shader.sketch.finish();

    assertThat(Specializer.specialize(module, Map.of())).isEqualTo(module);
  }

  @DataProvider
  Object[][] arms() {
    return new Object[][] {{0, "%uint_100"}, {7, "%uint_149"}};
  }

  @Test(dataProvider = "arms")
  public void decidesNestedBranchesAndTheirPhis(int value, String stored) {
    Shader shader = Shader.start();
    FunctionWriter main = shader.main;
    int uint = shader.module.uintType();
    IntSupplier square = () -> main.uint(Spv.SpvOpIMul, shader.shape, shader.shape);
    int chosen =
        main.whenOrZero(shader.isSet(), uint, () -> main.whenOrZero(shader.isSet(), uint, square));
    shader.sketch.output(main.uint(Spv.SpvOpIAdd, chosen, shader.module.uint(100)));

    assertThat(shader.with(value))
        .contains(stored)
        .doesNotContain("OpBranchConditional", "OpSelectionMerge", "OpPhi", "OpIAdd", "OpIMul");
  }

  @Test
  public void followsOnlyAVariableWithOneStore() {
    Shader shader = Shader.start();
    FunctionWriter main = shader.main;
    int uint = shader.module.uintType();
    int once = main.variable(uint);
    int twice = main.variable(uint);
    main.store(once, shader.shape);
    main.store(twice, shader.shape);
    main.store(twice, shader.sketch.input());
    shader.sketch.output(main.uint(Spv.SpvOpBitCount, main.load(uint, once)));
    shader.sketch.output(main.uint(Spv.SpvOpNot, main.load(uint, twice)));

    assertThat(shader.with(7))
        .contains("%uint_3", "OpNot")
        .doesNotContain("OpBitCount")
        .containsOnlyOnce("OpVariable %_ptr_Function");
  }

  @Test
  public void keepsOperandsOfInstructionsThatItDoesNotKnow() {
    Shader shader = Shader.start();
    ModuleWriter module = shader.module;
    int same = shader.main.uint(Spv.SpvOpIMul, shader.sketch.input(), shader.shape);
    int scope = module.uint(Spv.SpvScopeWorkgroup);
    shader.main.uint(Spv.SpvOpAtomicIAdd, shader.sketch.shared(), scope, module.uint(0), same);

    assertThat(shader.with(1)).contains("OpAtomicIAdd", "OpCopyObject").doesNotContain("OpIMul");
  }

  @Test
  public void removesACallAndItsFunctionOnlyWhenItDoesNothing() {
    assertThat(guardedCall(0)).doesNotContain("OpFunctionCall", "guarded").contains("%uint_9");
    assertThat(guardedCall(1)).contains("OpFunctionCall", "guarded").doesNotContain("%uint_9");
  }

  @Test
  public void refusesWordsThatAreNoModule() {
    int[] module = Sketch.start().finish();
    module[Instructions.FIRST] = Spv.SpvOpCapability;

    assertThatIllegalArgumentException()
        .isThrownBy(() -> Specializer.specialize(module, Map.of()))
        .withMessageContaining("word 5");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Specializer.specialize(new int[2], Map.of()))
        .withMessageContaining("header");
  }

  private static String guardedCall(int value) {
    Shader shader = Shader.start();
    ModuleWriter module = shader.module;
    int uint = module.uintType();
    FunctionWriter callee = new FunctionWriter(module, module.newId(), uint, module.boolType());
    callee.when(callee.parameter(0), () -> callee.store(shader.sketch.shared(), module.uint(1)));
    callee.statement(
        Spv.SpvOpReturnValue, callee.uint(Spv.SpvOpIMul, module.uint(3), module.uint(3)));
    module.name(callee.id(), "guarded");
    module.add(callee);
    shader.sketch.output(shader.main.uint(Spv.SpvOpFunctionCall, callee.id(), shader.isSet()));
    return shader.with(value);
  }
}
