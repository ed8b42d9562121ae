package dev.gpudiff.harness.device;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.spirv.Instructions;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.UUID;

/** Makes a module new to any cache that goes by its bytes, and leaves its meaning alone. */
final class CacheBuster {
  private static final int OP_SOURCE_EXTENSION = 4;

  /**
   * What comes before debug instructions: OpExtension, OpExtInstImport, OpMemoryModel,
   * OpEntryPoint, OpExecutionMode, OpCapability and OpExecutionModeId.
   */
  private static final Set<Integer> PREAMBLE = Set.of(10, 11, 14, 15, 16, 17, 331);

  private CacheBuster() {}

  /** Returns the job with an {@code OpSourceExtension} of a random string in its module. */
  static Job addTo(Job job) {
    return job.withModule(addTo(job.shader().spirv()));
  }

  private static int[] addTo(int[] module) {
    int place =
        Instructions.of(module)
            .filter(at -> !PREAMBLE.contains(Instructions.opcode(module, at)))
            .findFirst()
            .orElseThrow();
    // A UUID has 36 characters, so a word of zeros ends it.
    int[] text =
        Dwords.fromBytes((UUID.randomUUID() + "\0\0\0\0").getBytes(StandardCharsets.US_ASCII));
    return IntBuffer.allocate(module.length + 1 + text.length)
        .put(module, 0, place)
        .put((1 + text.length) << 16 | OP_SOURCE_EXTENSION)
        .put(text)
        .put(module, place, module.length - place)
        .array();
  }
}
