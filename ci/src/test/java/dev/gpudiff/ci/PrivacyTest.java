package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.InputFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.testng.annotations.Test;

/**
 * Whatever goes wrong with a dumped shader, nothing that gpudiff prints or saves holds its code.
 */
public class PrivacyTest {
  private static final String STORE = "buffer_store_dword";

  private static final String SHADER =
      """
      s_load_dwordx8 s[8:15], s[0:1], 0
      s_waitcnt lgkmcnt(0)
      buffer_load_dword v2, v0, s[8:11], 0 idxen
      s_waitcnt vmcnt(0)
      v_xor_b32 v2, 0x5ec2e7ed, v2
      v_mul_lo_u32 v2, v2, v0
      v_add_f32 v2, 0.15915494, v2
      buffer_store_dword v2, v0, s[12:15], 0 idxen
      s_endpgm
      """;

  private static DumpedRequest request(String code) {
    DumpedRequest request = new DumpedRequest(code);
    request.threads = new int[] {64, 1, 1};
    request.groupIds = new boolean[3];
    return request;
  }

  /** Runs a request, checks all that was printed and saved, and returns it. */
  private static String everythingFrom(DumpedRequest request, int exitCode, String... options)
      throws IOException {
    Path folder = Invocation.folder();
    Path out = folder.resolve("out");
    List<Object> arguments = new ArrayList<>(List.of(options));
    arguments.addAll(0, List.of("run", request.write(folder.resolve("a.req")), "--out", out));
    arguments.addAll(List.of("--device=*swiftshader*", "--timeout=120"));
    Invocation run = Invocation.of(arguments.toArray()).exits(exitCode);
    StringBuilder all = new StringBuilder(run.out() + run.err());
    assertThat(out.resolve("results.json")).exists();
    for (Path file : InputFiles.below(out, name -> true).values()) {
      all.append(Files.readString(file));
    }
    assertThat(all.toString()).doesNotContain(secrets(request));
    return all.toString();
  }

  private static List<String> secrets(DumpedRequest request) {
    List<String> secrets =
        new ArrayList<>(List.of("NVNQQ", "v_xor_b32", "v_mul_lo", "v_add_f32", "buffer_load"));
    for (int word : request.words()) {
      if (word >>> 24 != 0) {
        secrets.add(HexFormat.of().toHexDigits(word));
        secrets.add(Integer.toUnsignedString(word));
      }
    }
    return secrets;
  }

  @Test
  public void aMismatchShowsItsStoreAlone() throws IOException {
    DumpedRequest request = request(SHADER);
    request.floatMode = 0xc3; // Toward zero, as the host does not round.
    assertThat(everythingFrom(request, 1, "--change=native-floats")).contains("regression", STORE);
  }

  @Test
  public void aWordThatDoesNotDecodeIsNotQuoted() throws IOException {
    DumpedRequest request = request(SHADER.replace("s_endpgm", ".long 0xffabcdef"));
    assertThat(everythingFrom(request, 3)).contains("cannot decode", "the case is private");
  }

  @Test
  public void aSideThatPrintsItsInputIsCutOff() throws IOException {
    DumpedRequest request = request(SHADER);
    Path script =
        Files.writeString(
            Invocation.folder().resolve("side.sh"),
            """
            echo '{"protocol": 1}'
            read -r question
            cat >&2 <<END
            $question
            %s%s
            END
            exit 1
            """
                .formatted(SHADER, request.base64()));
    assertThat(everythingFrom(request, 1, "--head=exec:sh '" + script + "'"))
        .contains("regression", "the case is private");
  }
}
