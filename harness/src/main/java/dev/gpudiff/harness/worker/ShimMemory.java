package dev.gpudiff.harness.worker;

import dev.gpudiff.harness.job.Inspection.Recording;
import dev.gpudiff.harness.job.Job;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkPhysicalDeviceDescriptorBufferPropertiesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;

/**
 * The memory that Mesa's DRM shim gives RADV in place of a GPU's. It is mapped in this process, so
 * the commands and the code can be read from it in the hardware's own formats, which no release of
 * Mesa changes.
 */
final class ShimMemory {
  private static final String FILE = "/memfd:shim mem";
  private static final int S_CODE_END = 0xbf9f_0000;
  private static final int CODE_ALIGNMENT_WORDS = 64;

  /** The commands of two dispatches are far fewer. */
  private static final int MOST_COMMAND_WORDS = 1024;

  private final List<ByteBuffer> mappings;

  private ShimMemory() {
    try (Stream<String> lines =
        Files.lines(Path.of("/proc/self/maps"), StandardCharsets.ISO_8859_1)) {
      mappings = lines.filter(line -> line.contains(FILE)).map(ShimMemory::mapping).toList();
    } catch (IOException e) {
      throw new VulkanException("cannot list the shim's memory: " + e.getMessage());
    }
  }

  /** Records two dispatches of a pipeline, and submits nothing. */
  static Recording record(Gpu gpu, Pipeline pipeline, Job job, Map<String, Long> statistics) {
    List<Integer> pushed =
        IntStream.range(0, job.pushConstants().size())
            .mapToObj(index -> Recording.FIRST_PUSHED + index)
            .toList();
    gpu.record(
        commands -> {
          pipeline.dispatch(commands, pushed, Recording.GROUPS);
          pipeline.dispatch(commands, pushed, Recording.GROUPS);
        });
    ShimMemory memory = new ShimMemory();
    try (MemoryStack stack = MemoryStack.stackPush()) {
      var sizes = VkPhysicalDeviceDescriptorBufferPropertiesEXT.calloc(stack).sType$Default();
      VK11.vkGetPhysicalDeviceProperties2(
          gpu.device().getPhysicalDevice(),
          VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(sizes));
      return new Recording(
          memory.commands(),
          memory.code(
              statistics.getOrDefault("Code size", 0L).intValue() / Integer.BYTES,
              statistics.getOrDefault("Hash", 0L).intValue()),
          (int) sizes.sampledImageDescriptorSize(),
          (int) sizes.combinedImageSamplerDescriptorSize());
    }
  }

  private static ByteBuffer mapping(String line) {
    String[] fields = line.split("[- ]", 3);
    long start = Long.parseUnsignedLong(fields[0], 16);
    long size = Long.parseUnsignedLong(fields[1], 16) - start;
    return MemoryUtil.memByteBuffer(start, (int) Math.min(size, Integer.MAX_VALUE));
  }

  /** A command buffer starts on a page, which need not be a mapping's first: neighbours merge. */
  private int[] commands() {
    for (ByteBuffer mapping : mappings) {
      IntBuffer words = mapping.asIntBuffer();
      for (int start = 0; start < words.limit(); start += MOST_COMMAND_WORDS) {
        if (words.get(start) >>> 30 == 3) {
          int[] page = new int[MOST_COMMAND_WORDS];
          words.get(start, page);
          if (IntStream.range(1, page.length)
              .anyMatch(
                  at -> page[at - 1] == Recording.GROUPS.y() && page[at] == Recording.GROUPS.z())) {
            return page;
          }
        }
      }
    }
    return new int[0];
  }

  /** Padding follows the instructions, and then constant data, whose size only the CRC tells. */
  private int[] code(int codeWords, int checksum) {
    for (ByteBuffer mapping : mappings) {
      IntBuffer words = mapping.asIntBuffer();
      for (int start = 0; start + codeWords < words.limit(); start += CODE_ALIGNMENT_WORDS) {
        int padding = start + codeWords;
        if (codeWords > 0
            && words.get(padding) == S_CODE_END
            && words.get(padding - 1) != S_CODE_END) {
          CRC32 crc = new CRC32();
          crc.update(mapping.slice(start * Integer.BYTES, codeWords * Integer.BYTES));
          for (int end = padding; end < words.limit(); end++) {
            crc.update(mapping.slice(end * Integer.BYTES, Integer.BYTES));
            // Mesa's CRC leaves out the final inversion.
            if (~(int) crc.getValue() == checksum) {
              int[] code = new int[end + 1 - start];
              words.get(start, code);
              return code;
            }
          }
        }
      }
    }
    return new int[0];
  }
}
