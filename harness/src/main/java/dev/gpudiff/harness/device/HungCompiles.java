package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Ending;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The pipelines that a driver has twice failed to compile in time. Jobs that differ only in their
 * data share one, and each would wait a minute or more to learn the same.
 */
final class HungCompiles {
  private final Set<String> once = ConcurrentHashMap.newKeySet();
  private final Map<String, Ending> confirmed = new ConcurrentHashMap<>();

  Optional<Ending> of(String pipelineKey) {
    return Optional.ofNullable(confirmed.get(pipelineKey));
  }

  /** Takes how a pipeline's compile lost its worker, with no other job to blame. */
  void note(String pipelineKey, Ending loss) {
    if (loss instanceof Ending.Hung && !once.add(pipelineKey)) {
      confirmed.put(pipelineKey, loss);
    }
  }
}
