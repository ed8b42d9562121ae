package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.side.pair.CannotRun;
import dev.gpudiff.spirv.NativeLibraries;
import java.nio.ByteBuffer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.shaderc.Shaderc;
import org.lwjgl.util.shaderc.ShadercIncludeResolve;
import org.lwjgl.util.shaderc.ShadercIncludeResult;
import org.lwjgl.util.shaderc.ShadercIncludeResultRelease;

/** Compiles GLSL compute shaders with shaderc, in this process and with no optimization. */
public final class GlslCompiler {
  private static final int DEEPEST_INCLUDE = 32;
  private static final int ERRORS_SHOWN = 3;

  private GlslCompiler() {}

  /** Returns a source's module, for Vulkan 1.1. An include is relative to the file that has it. */
  public static int[] compile(Path file) throws CannotRun {
    ByteBuffer source = MemoryUtil.memUTF8(InputFiles.text(file), false);
    ByteBuffer name = MemoryUtil.memUTF8(file.toString());
    ByteBuffer entry = MemoryUtil.memUTF8("main");
    long compiler = NativeLibraries.inTurn(Shaderc::shaderc_compiler_initialize);
    long options = Shaderc.shaderc_compile_options_initialize();
    try (ShadercIncludeResolve resolve =
            ShadercIncludeResolve.create(
                (user, wanted, type, from, depth) ->
                    include(MemoryUtil.memUTF8(from), MemoryUtil.memUTF8(wanted), depth));
        ShadercIncludeResultRelease release =
            ShadercIncludeResultRelease.create((user, address) -> release(address))) {
      Shaderc.shaderc_compile_options_set_target_env(
          options, Shaderc.shaderc_target_env_vulkan, Shaderc.shaderc_env_version_vulkan_1_1);
      Shaderc.shaderc_compile_options_set_include_callbacks(options, resolve, release, 0);
      return take(
          Shaderc.shaderc_compile_into_spv(
              compiler, source, Shaderc.shaderc_compute_shader, name, entry, options));
    } finally {
      Shaderc.shaderc_compile_options_release(options);
      Shaderc.shaderc_compiler_release(compiler);
      Stream.of(source, name, entry).forEach(MemoryUtil::memFree);
    }
  }

  private static int[] take(long result) throws CannotRun {
    try {
      if (Shaderc.shaderc_result_get_compilation_status(result)
          != Shaderc.shaderc_compilation_status_success) {
        String errors = String.valueOf(Shaderc.shaderc_result_get_error_message(result));
        throw new CannotRun(
            errors
                .lines()
                .filter(line -> !line.contains(": warning:"))
                .limit(ERRORS_SHOWN)
                .collect(Collectors.joining("; ")));
      }
      ByteBuffer bytes = Objects.requireNonNull(Shaderc.shaderc_result_get_bytes(result));
      int[] words = new int[bytes.remaining() / Integer.BYTES];
      bytes.asIntBuffer().get(words);
      return words;
    } finally {
      Shaderc.shaderc_result_release(result);
    }
  }

  /** An answer with no name is a failure, whose content is the reason. */
  private static long include(String from, String wanted, long depth) {
    if (depth > DEEPEST_INCLUDE) {
      return answer("", "includes nest more than " + DEEPEST_INCLUDE + " deep");
    }
    try {
      Path file = Path.of(from).resolveSibling(wanted);
      return answer(file.toString(), InputFiles.text(file));
    } catch (InputException | InvalidPathException e) {
      return answer("", String.valueOf(e.getMessage()));
    }
  }

  private static long answer(String name, String content) {
    return ShadercIncludeResult.calloc()
        .source_name(MemoryUtil.memUTF8(name, false))
        .content(MemoryUtil.memUTF8(content, false))
        .address();
  }

  private static void release(long address) {
    ShadercIncludeResult answer = ShadercIncludeResult.create(address);
    MemoryUtil.memFree(answer.source_name());
    MemoryUtil.memFree(answer.content());
    answer.free();
  }
}
