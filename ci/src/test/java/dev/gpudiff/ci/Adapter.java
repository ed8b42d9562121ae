package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A copy of adapter.py, whose layout shares nothing with the built-in recompiler's. */
record Adapter(Path folder) {
  /** Python that defines a guest range at an offset from the start of the region {@code out}. */
  static final String PIECE =
      """
      def piece(offset, size):
          low, high = request['entry']['userData'][4:6]
          return {'address': hex(low + (high << 32) + offset), 'size': size}
      """;

  static Adapter create() throws IOException, InterruptedException {
    Adapter adapter = new Adapter(Invocation.folder());
    for (String name : List.of("adapter.py", "add.comp")) {
      try (InputStream resource = Adapter.class.getResourceAsStream("/" + name)) {
        Files.copy(resource, adapter.folder.resolve(name));
      }
    }
    adapter.run(
        "glslangValidator --target-env vulkan1.1 -e add --source-entrypoint main add.comp -o add.spv"
            .split(" "));
    return adapter;
  }

  /** Runs a program in its folder, and returns what that printed. */
  String run(String... words) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output.strip();
  }

  String side() {
    return "exec:python3 \"" + folder.resolve("adapter.py") + "\"";
  }

  /** Returns the text of the case that adds a constant. */
  static String caseText(int constant) {
    return """
        memory:
          in: {size: 128, random: 1}
          out: {size: 128}
        user-data: [{buffer: in}, {buffer: out}, %d]
        code: |
          v_lshlrev_b32 v1, 2, v0
          buffer_load_dword v2, v1, s[0:3], 0 offen
          s_waitcnt vmcnt(0)
          v_add_nc_u32 v2, s8, v2
          buffer_store_dword v2, v1, s[4:7], 0 offen
          s_endpgm
        """
        .formatted(constant);
  }

  /** Writes that case, and the Python that the adapter runs before it replies to it. */
  Path addCase(int constant, String python) throws IOException {
    write(constant + ".py", python);
    return write("cases/" + constant + ".case.yaml", caseText(constant));
  }

  Path write(String name, String text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Returns the ids of all the processes that have run it. */
  List<Long> processIds() throws IOException {
    return Files.readAllLines(folder.resolve("starts")).stream().map(Long::valueOf).toList();
  }
}
