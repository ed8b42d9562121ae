package dev.gpudiff.spirv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.function.IntSupplier;
import org.lwjgl.util.spvc.Spv;
import org.testng.annotations.Test;

/** The optimizer does its work, and leaves what results and drivers' compile times depend on. */
public class SpirvOptimizerTest {
  @Test
  public void foldsIntegersButNoUncontractedFloat() {
    Sketch sketch = Sketch.start();
    ModuleWriter module = sketch.module();
    int real = module.type(Spv.SpvOpTypeFloat, 32);
    int denormal = module.constant(Spv.SpvOpConstant, real, 1);
    int sum = sketch.main().value(Spv.SpvOpFAdd, real, denormal, denormal);
    module.decorate(sum, Spv.SpvDecorationNoContraction);
    sketch.output(sketch.main().uint(Spv.SpvOpBitcast, sum));
    sketch.output(sketch.main().uint(Spv.SpvOpIMul, module.uint(6), module.uint(7)));

    assertThat(optimized(sketch)).contains("%uint_42", "OpFAdd").doesNotContain("OpIMul");
  }

  @Test
  public void keepsLoopsAndVolatileLoads() {
    Sketch sketch = Sketch.start();
    FunctionWriter main = sketch.main();
    IntSupplier load =
        () -> main.uint(Spv.SpvOpLoad, sketch.shared(), Spv.SpvMemoryAccessVolatileMask);
    main.repeat(
        () -> {
          sketch.output(sketch.module().uint(1));
          return main.bool(Spv.SpvOpINotEqual, load.getAsInt(), load.getAsInt());
        });

    assertThat(optimized(sketch)).contains("DontUnroll").containsPattern("(?s)Volatile.*Volatile");
  }

  @Test
  public void refusesInvalidInput() {
    Sketch sketch = Sketch.start();
    sketch.output(sketch.module().bool(true));

    assertThatIllegalArgumentException()
        .isThrownBy(() -> optimized(sketch))
        .withMessageContainingAll("invalid SPIR-V", "OpStore");
  }

  private static String optimized(Sketch sketch) {
    // Shared memory that nothing reads would be dead.
    ModuleWriter module = sketch.module();
    sketch
        .main()
        .uint(
            Spv.SpvOpAtomicIIncrement,
            sketch.shared(),
            module.uint(Spv.SpvScopeWorkgroup),
            module.uint(0));
    return SpirvTools.disassemble(SpirvOptimizer.optimize(sketch.finish()));
  }
}
