package dev.gpudiff.spirv;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memIntBuffer;
import static org.lwjgl.system.MemoryUtil.memUTF8;
import static org.lwjgl.system.Pointer.POINTER_SIZE;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * The validator, assembler and disassembler of SPIRV-Tools, for the oldest Vulkan from 1.1 on that
 * takes the module. They run in this process, through the C API that {@link ToolsLibrary} finds.
 * Any thread may call them.
 */
public final class SpirvTools {
  private static final int SPV_ENV_VULKAN_1_1 = 18;
  private static final int SPV_ENV_VULKAN_1_2 = 23;
  private static final int SPV_ENV_VULKAN_1_3 = 25;
  private static final int PRESERVE_NUMERIC_IDS = 1 << 1;
  private static final int INDENT_AND_FRIENDLY_NAMES = 1 << 3 | 1 << 6;

  /** The C API only reads a context, so each serves all threads for the life of the process. */
  private static final Map<Integer, Long> CONTEXTS = new ConcurrentHashMap<>();

  private SpirvTools() {}

  static int environment(int[] module) {
    return switch (ModuleIndex.minorVersion(module)) {
      case 0, 1, 2, 3 -> SPV_ENV_VULKAN_1_1;
      case 4, 5 -> SPV_ENV_VULKAN_1_2;
      default -> SPV_ENV_VULKAN_1_3;
    };
  }

  private static long context(int environment) {
    return CONTEXTS.computeIfAbsent(
        environment, each -> JNI.invokeP(each.intValue(), function("spvContextCreate")));
  }

  /**
   * Returns the validator's first complaint, or nothing when the module is valid. Blocks may have
   * the scalar layout, which devices enable.
   */
  public static Optional<String> validate(int[] module) {
    IntBuffer words = copyOf(module);
    long options = JNI.invokeP(function("spvValidatorOptionsCreate"));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      JNI.invokePV(options, true, function("spvValidatorOptionsSetScalarBlockLayout"));
      PointerBuffer diagnostic = stack.callocPointer(1);
      int status =
          JNI.invokePPPPI(
              context(environment(module)),
              options,
              stack.pointers(memAddress(words), module.length).address(),
              diagnostic.address(),
              function("spvValidateWithOptions"));
      return complaint(status, diagnostic);
    } finally {
      JNI.invokePV(options, function("spvValidatorOptionsDestroy"));
      memFree(words);
    }
  }

  /**
   * Returns a module as assembly text.
   *
   * @throws IllegalArgumentException if the words cannot be parsed
   */
  public static String disassemble(int[] module) {
    IntBuffer words = copyOf(module);
    try {
      long text =
          convert(
              environment(module),
              "spvBinaryToText",
              memAddress(words),
              module.length,
              INDENT_AND_FRIENDLY_NAMES);
      String listing = memUTF8(memGetAddress(text), lengthOf(text));
      JNI.invokePV(text, function("spvTextDestroy"));
      return listing;
    } finally {
      memFree(words);
    }
  }

  /**
   * Returns the SPIR-V 1.3 module for assembly text, without validating it. Numeric ids are kept.
   *
   * @throws IllegalArgumentException if the text cannot be parsed
   */
  public static int[] assemble(String text) {
    ByteBuffer source = memUTF8(text);
    try {
      long binary =
          convert(
              SPV_ENV_VULKAN_1_1,
              "spvTextToBinaryWithOptions",
              memAddress(source),
              source.remaining() - 1,
              PRESERVE_NUMERIC_IDS);
      return takeWords(binary);
    } finally {
      memFree(source);
    }
  }

  /** Reads and frees an {@code spv_binary_t}. */
  static int[] takeWords(long binary) {
    int[] module = new int[lengthOf(binary)];
    memIntBuffer(memGetAddress(binary), module.length).get(module);
    JNI.invokePV(binary, function("spvBinaryDestroy"));
    return module;
  }

  /** Calls either converter, which share a signature, and returns the struct that it made. */
  private static long convert(int environment, String name, long input, long length, int options) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer output = stack.callocPointer(1);
      PointerBuffer diagnostic = stack.callocPointer(1);
      int status =
          JNI.invokePPPPPI(
              context(environment),
              input,
              length,
              options,
              output.address(),
              diagnostic.address(),
              function(name));
      Optional<String> complaint = complaint(status, diagnostic);
      if (complaint.isPresent()) {
        throw new IllegalArgumentException(complaint.get());
      }
      return output.get(0);
    }
  }

  /** {@code spv_text_t} and {@code spv_binary_t} are both a pointer and a length. */
  private static int lengthOf(long struct) {
    return Math.toIntExact(memGetAddress(struct + POINTER_SIZE));
  }

  /** Reads and frees an {@code spv_diagnostic_t}: line, column and index, then the message. */
  private static Optional<String> complaint(int status, PointerBuffer slot) {
    long diagnostic = slot.get(0);
    String message = "SPIRV-Tools failed with status " + status;
    if (diagnostic != NULL) {
      message = memUTF8(memGetAddress(diagnostic + 3L * POINTER_SIZE)).strip();
      JNI.invokePV(diagnostic, function("spvDiagnosticDestroy"));
    }
    return status == 0 ? Optional.empty() : Optional.of(message);
  }

  static IntBuffer copyOf(int[] module) {
    return memAllocInt(module.length + 1).put(0, module);
  }

  static long function(String name) {
    return ToolsLibrary.function(name);
  }
}
