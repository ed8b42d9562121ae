package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.reference.semantics.Bracketing;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/**
 * Runs a dispatch again with other results of its approximations. A long one takes several cores,
 * or a whole run would wait for it.
 */
final class Reruns {
  private static final Duration LONG = Duration.ofMillis(200);

  /** With their shadows, so many written pages take about a quarter of a gibibyte. */
  private static final long PAGES_AT_ONCE = 50_000;

  private Reruns() {}

  /** Hands on the passes in the order of their choices, up to the first that throws. */
  static void of(Pass main, List<Bracketing> choices, Consumer<Pass> taker) {
    int atOnce = atOnce(main);
    if (atOnce <= 1) {
      choices.forEach(choice -> taker.accept(rerun(main, main.steps, choice)));
      return;
    }
    Deque<CompletableFuture<Pass>> started = new ArrayDeque<>();
    for (Bracketing choice : choices) {
      if (started.size() == atOnce) {
        taker.accept(await(started.remove()));
      }
      // A step keeps its working values, so no two threads may share one.
      started.add(
          CompletableFuture.supplyAsync(
              () -> rerun(main, new Steps(main.launch.program()), choice)));
    }
    while (!started.isEmpty()) {
      taker.accept(await(started.remove()));
    }
  }

  private static int atOnce(Pass main) {
    if (!main.launch.isRepeatable() || main.budget.spent().compareTo(LONG) < 0) {
      return 1;
    }
    long fitting = PAGES_AT_ONCE / (1 + main.memory.writtenPages().count());
    return (int) Math.min(Runtime.getRuntime().availableProcessors(), fitting);
  }

  private static Pass rerun(Pass main, Steps steps, Bracketing choice) {
    return Pass.settle(main.launch, steps, main.budget, choice, main.rivals);
  }

  private static Pass await(CompletableFuture<Pass> pass) {
    try {
      return pass.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException own ? own : e;
    }
  }
}
