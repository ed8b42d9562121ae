package dev.gpudiff.ci;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time and the allocation of folding, by the module's size. {@code ci/bench jmh} runs it. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class SpecializeBenchmark {
  @Param({"2", "20", "200"})
  public int copies;

  private GenericModule module;

  /** Prints what {@code gc.alloc.rate.norm} is to be held against. */
  @Setup
  public void compile() {
    module = GenericModule.of(GenericModule.copies(copies));
    System.out.printf(
        "%d words in, %d out; the arena and the result take %d bytes%n",
        module.spirv().length, module.specialize().length, module.arrayBytes());
  }

  @Benchmark
  public int[] specialize() {
    return module.specialize();
  }
}
