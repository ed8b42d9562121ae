package dev.gpudiff.harness.triage.reduce;

import dev.gpudiff.isa.Dim3;
import dev.gpudiff.results.Mismatch;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes workgroups and lanes away, and puts what a program is told back to its default. */
final class LaunchPasses {
  /** The bytes that lanes commonly have to themselves in an array. */
  private static final List<Integer> STRIDES = List.of(4, 8, 16, 32, 64);

  private final Attempts attempts;

  LaunchPasses(Attempts attempts) {
    this.attempts = attempts;
  }

  void fewerGroups() {
    shrink(Sketch::groups, Sketch::withGroups);
  }

  void fewerLanes() {
    moveFailureToFirstLane();
    fewerGroups();
    shrink(sketch -> sketch.frame().workgroup(), Sketch::withWorkgroup);
  }

  void plainer() {
    attempts.attempt(attempts.sketch().withoutScratch());
    attempts.attempt(attempts.sketch().withLds(0));
    attempts.attempt(attempts.sketch().withUsualIds());
    attempts.attempt(attempts.sketch().withUsualFloatMode());
  }

  private void shrink(Function<Sketch, Dim3> size, BiFunction<Sketch, Dim3, Sketch> with) {
    Supplier<Dim3> now = () -> size.apply(attempts.sketch());
    Function<Dim3, Sketch> sized = other -> with.apply(attempts.sketch(), other);
    attempts.lower(1, now.get().z(), z -> sized.apply(new Dim3(now.get().x(), now.get().y(), z)));
    attempts.lower(1, now.get().y(), y -> sized.apply(new Dim3(now.get().x(), y, now.get().z())));
    attempts.lower(1, now.get().x(), x -> sized.apply(new Dim3(x, now.get().y(), now.get().z())));
  }

  /**
   * A failure often hangs on one lane's data and not on the lane. This drops the data of the lanes
   * before it, guessing how the regions are laid out, and runs one lane.
   */
  private void moveFailureToFirstLane() {
    Sketch sketch = attempts.sketch();
    Sketch alone = sketch.withGroups(Dim3.ONE).withWorkgroup(Dim3.ONE);
    Optional<Mismatch> wrong =
        attempts.best().result().mismatches().stream().filter(each -> !each.guard()).findFirst();
    if (attempts.attempt(alone)
        || wrong.isEmpty()
        || sketch.groups().volume() * sketch.frame().workgroup().volume() == 1) {
      return;
    }
    for (int stride : STRIDES) {
      int lane = (int) wrong.get().offset() / stride;
      for (int otherStride :
          Stream.concat(Stream.of(stride), STRIDES.stream()).distinct().toList()) {
        Memory moved =
            sketch
                .memory()
                .withEach(
                    block ->
                        block.skipping(
                            lane
                                * (block.name().equals(wrong.get().region())
                                    ? stride
                                    : otherStride)));
        if (lane > 0 && attempts.attempt(alone.with(moved))) {
          return;
        }
      }
    }
  }
}
