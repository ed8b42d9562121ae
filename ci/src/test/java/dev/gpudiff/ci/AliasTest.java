package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.triage.export.Fault;
import dev.gpudiff.harness.triage.export.JobFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Bindings of the same guest bytes are the same memory, on every device and in an export. */
public class AliasTest {
  /** Stores through one binding, and copies what it then sees through the other. */
  private static final String SHADER =
      """
      layout(local_size_x = 1) in;
      layout(binding = 0) volatile buffer Whole { uint whole[]; };
      layout(binding = 1) volatile buffer Rest { uint rest[]; };
      layout(push_constant) uniform Push { uint skipped, stray; };
      void main() {
        whole[skipped] = 7;
        memoryBarrierBuffer();
        rest[1] = rest[0];
        if (stray != 0) rest[stray] = 1;
      }
      """;

  private static final String CASE =
      """
      workgroup: [1, 1, 1]
      memory:
        in: {size: 4}
        out: {size: 512}
      user-data: [{buffer: in}, {buffer: out}, %d]
      code: |
        v_mov_b32 v1, 7
        buffer_store_dword v1, off, s[4:7], s8
        buffer_store_dword v1, off, s[4:7], s8 offset:4
        s_endpgm
      """;

  private static final String REPLY =
      """
      reply['spirv'] = base64.b64encode(open('alias.spv', 'rb').read()).decode()
      assert piece(0, 512) in request['regions']
      rest = [piece(constant, 512 - constant), {'padding': 16}]
      buffers = [{'binding': 1, 'guest': rest}, {'binding': 0, 'guest': [piece(0, 512)]}]
      reply['layout'] = {'buffers': buffers, 'pushConstants': [constant // 4, 0]}
      """;

  private Adapter adapter;

  @BeforeClass
  void start() throws Exception {
    adapter = Adapter.create();
    Glsl.compile(SHADER, "1.1", adapter.folder().resolve("alias.spv"));
    adapter.write("tweak.py", Adapter.PIECE + REPLY);
  }

  private Invocation on(String command, int offset, String python, Object... more)
      throws IOException {
    adapter.write(offset + ".py", python);
    Path file = adapter.write(offset + ".case.yaml", CASE.formatted(offset));
    List<Object> words = new ArrayList<>(List.of(command, file, "--head", adapter.side()));
    words.addAll(List.of(more));
    words.addAll(
        List.of("--out", Invocation.folder().resolve("out"))
            .subList(0, command.equals("run") ? 2 : 0));
    return Invocation.of(words.toArray());
  }

  @Test
  public void aStoreThroughOneBindingIsSeenThroughAnother() throws IOException {
    Invocation run =
        on(
            "run",
            256,
            "",
            "--device",
            "lavapipe",
            "--device",
            "swiftshader",
            "--device",
            "emulated:radv-32",
            "--validate");
    assertThat(run.exits(0).out()).doesNotContain("unsupported");
  }

  @Test
  public void anOffsetThatTheDeviceCannotBindIsNamed() throws IOException {
    assertThat(on("run", 4, "", "--device", "swiftshader").out())
        .contains("starts 4 bytes into memory", "minStorageBufferOffsetAlignment");
  }

  @Test
  public void aStoreToPaddingIsAFault() throws IOException {
    on("run", 256, "reply['layout']['pushConstants'][1] = 65", "--device", "swiftshader").exits(1);
  }

  @Test
  public void anExportKeepsTheRanges() throws IOException {
    Path out = Invocation.folder().resolve("export");
    on(
            "export",
            256,
            "reply['layout']['pushConstants'][1] = 2",
            "--device",
            "swiftshader",
            "--out",
            out)
        .exits(0);
    assertThat(out.resolve("repro.amber"))
        .content()
        .contains("DESCRIPTOR_OFFSET 256 DESCRIPTOR_RANGE 272");
    JobFile read = JobFile.read(out);
    assertThat(read.job().ranges()).extracting(Resource.Range::offset).containsExactly(256, 0);
    assertThat(((Fault.WrongValue) read.fault().orElseThrow()).offset()).isEqualTo(264);
    Invocation replay =
        Invocation.of("replay", out, "--device", "swiftshader", "--witness", "lavapipe");
    // The fault is the module's, so the witness has it too.
    assertThat(replay.exits(1).out()).contains("lavapipe does not give the right outcome");
  }
}
