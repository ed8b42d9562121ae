package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.request.Request;
import dev.gpudiff.cases.request.RequestReader;
import dev.gpudiff.cases.selection.CaseSelection;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.FloatMode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.testng.annotations.Test;

/** From AnyPS5's dumps and logs to verdicts. */
public class DumpImportTest {
  /**
   * Scales a buffer by a constant, as many times as another says, behind a table of descriptors.
   */
  static final String SHADER =
      """
      s_load_dwordx8 s[8:15], s[0:1], 0
      s_load_dwordx4 s[16:19], s[0:1], 0x20
      v_lshl_add_u32 v0, v1, 3, v0
      v_lshl_add_u32 v0, s2, 6, v0
      s_waitcnt lgkmcnt(0)
      s_buffer_load_dwordx2 s[4:5], s[16:19], 0
      buffer_load_dword v2, v0, s[8:11], 0 idxen
      s_waitcnt vmcnt(0) lgkmcnt(0)
      again:
      v_mac_f32 v2, s5, v2
      s_sub_u32 s4, s4, 1
      s_cbranch_scc0 again
      v_xor_b32 v2, 0x5ec2e7ed, v2
      buffer_store_dword v2, v0, s[12:15], 0 idxen
      s_endpgm
      """;

  private static final String DEVICE = "--device=*swiftshader*";

  private static List<String> hashes(Path... paths) {
    return CaseSelection.select(Stream.of(paths).map(Path::toString).toList()).stream()
        .map(source -> source.load().hash())
        .toList();
  }

  private static DumpedRequest another(int number) {
    return new DumpedRequest("s_nop " + number + "\n" + SHADER);
  }

  @Test
  public void requestsOfThreeVersionsImportAndRun() throws IOException {
    Path folder = Invocation.folder();
    for (int version : new int[] {12, 13, 64}) {
      DumpedRequest request = another(version);
      request.version = version;
      request.write(folder.resolve("dumps/v" + version + ".req"));
    }
    new DumpedRequest("s_endpgm").write(folder.resolve("dumps/idle.req"));
    Path cases = folder.resolve("cases");
    assertThat(
            Invocation.of("import", "anyps5", folder.resolve("dumps"), "--out", cases)
                .exits(0)
                .out())
        .contains("v12: 15 of 15 instructions ran (100%); wrote 512 bytes")
        .contains("idle: 1 of 1 instructions ran (100%); wrote nothing, so it is inconclusive")
        .contains("4 cases in");
    assertThat(hashes(cases)).isEqualTo(hashes(folder.resolve("dumps")));

    Invocation run =
        Invocation.of("run", folder.resolve("dumps"), DEVICE, "--timeout=120").exits(0);
    assertThat(run.lastLine()).isEqualTo("3 passed, 0 failed, 1 skipped");
    assertThat(run.out()).contains("inconclusive");
  }

  @Test
  public void theEntryStateIsTheDumps() throws IOException {
    DumpedRequest request =
        new DumpedRequest(
            """
            s_load_dwordx4 s[8:11], s[2:3], 0
            v_mov_b32 v4, s4
            v_mov_b32 v5, s5
            scratch_store_dword off, v0, s0 offset:8
            scratch_load_dword v6, off, s0 offset:8
            s_getpc_b64 s[12:13]
            v_mov_b32 v7, s13
            v_lshl_add_u32 v0, s4, 6, v0
            buffer_store_dwordx4 v[4:7], v0, s[8:11], 0 idxen
            s_endpgm
            """);
    request.wave = 32;
    request.firstSgpr = 2;
    request.threads = new int[] {40, 1, 1};
    request.groupIds = new boolean[] {false, true, false};
    request.groupSize = true;
    request.localIds = 1;
    request.ldsDwords = 16;
    request.scratchDwords = 4;
    request.partialThreads = 74;
    request.floatMode = 0x36;
    request.fp16Overflow = true;
    request.regions = Map.of(0x9_0000_4000L, new int[] {0, 0x0010_000a, 1000, 0x1101_6fac});
    Path file = request.write(Invocation.folder().resolve("a.req"));
    List<String> notices = new ArrayList<>();
    Case subject = CaseSelection.select(List.of(file.toString()), notices::add).get(0).load();

    assertThat(subject.isPrivate()).isTrue();
    assertThat(subject.program().ldsBytes()).isEqualTo(64);
    assertThat(subject.program().entry().floatMode())
        .isEqualTo(new FloatMode(2, 1, 3, 0, true, false, true));
    assertThat(subject.program().lastWorkgroup()).isEqualTo(new Dim3(34, 1, 1));
    byte[] bytes = ((ReferenceResult.Finished) Reference.run(subject)).bytes();
    int[] record = new int[4];
    int lane33OfGroup1 = subject.memory().indexOf(0xa_0000_0000L + 16 * (64 + 33));
    ByteBuffer.wrap(bytes, lane33OfGroup1, 16)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(record);
    assertThat(record[0]).as("the group id").isEqualTo(1);
    assertThat(record[1] & 0x81f0_003f).as("the second of two waves").isEqualTo(0x0010_0002);
    assertThat(record[2]).as("the local id, through scratch").isEqualTo(33);
    assertThat(record[3]).as("the high half of the code's address").isEqualTo(8);
    Invocation.of("run", file, DEVICE, "--timeout=120", "--strict").exits(0);
  }

  @Test
  public void duplicatesCollapseAndOtherStagesAreCounted() throws IOException {
    Path folder = Invocation.folder();
    another(1).write(folder.resolve("monday/shader_100.req"));
    another(2).write(folder.resolve("tuesday/shader_100.req"));
    DumpedRequest moved = another(1);
    moved.address += 0x1000;
    moved.version = 13;
    moved.write(folder.resolve("tuesday/shader_200.req"));
    DumpedRequest pixel = another(3);
    pixel.stage = 5;
    Files.writeString(
        folder.resolve("game.log"),
        "Größe 1\nfailed\nRecompileRequest:\n%s\nDone\n[0.2] RecompileRequest:\n[0.2] %s\n"
            .formatted(another(4).base64(), pixel.base64()),
        StandardCharsets.ISO_8859_1);
    Path out = folder.resolve("out");
    Invocation imported =
        Invocation.of(
            "import",
            "anyps5",
            folder.resolve("monday"),
            folder.resolve("tuesday"),
            folder.resolve("game.log"),
            "--out",
            out);
    assertThat(imported.exits(0).out())
        .contains("duplicate requests collapsed: 1", "other stages left out: 1 fragment");
    assertThat(CaseSelection.select(List.of(out.toString())))
        .map(source -> source.name().replaceFirst("-\\p{XDigit}{8}$", "-HASH"))
        .containsExactly("game/shader_800123400", "shader_100-HASH", "shader_100-HASH");
    assertThat(Invocation.of("run", pixel.write(folder.resolve("pixel.req"))).exits(2).err())
        .contains("no compute shader", "1 fragment");
  }

  @Test
  public void aDumpAsPeopleSaveItIsTheSameCase() throws IOException {
    Path folder = Invocation.folder();
    DumpedRequest request = new DumpedRequest(SHADER);
    List<String> clean = hashes(request.write(folder.resolve("clean.req")));
    String wrapped = Base64.getMimeEncoder().encodeToString(request.bytes());
    for (String text :
        List.of(
            "\ufeff" + wrapped + "\r\n",
            "\ufeff" + wrapped.indent(4),
            "\ufeffRecompileRequest:\r\n" + wrapped + "\r\nDone\r\n")) {
      for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE)) {
        assertThat(hashes(Files.writeString(folder.resolve("A COPY.REQ"), text, charset)))
            .isEqualTo(clean);
      }
    }
  }

  @Test
  public void everyVersionIsReadToItsLastByte() {
    DumpedRequest request = new DumpedRequest("s_endpgm");
    for (request.version = 0; request.version <= 64; request.version++) {
      byte[] bytes = request.bytes();
      if (Set.of(0, 50, 58, 59, 60, 61).contains(request.version)) {
        assertThatThrownBy(() -> RequestReader.read(bytes)).hasMessageContaining("has version");
        continue;
      }
      assertThat(RequestReader.read(bytes)).isInstanceOf(Request.Compute.class);
      for (int length = 0; length < bytes.length - (request.version == 21 ? 1 : 0); length++) {
        byte[] cut = Arrays.copyOf(bytes, length);
        assertThat(catchThrowable(() -> RequestReader.read(cut))).hasMessageContaining("cut short");
      }
    }
  }

  @Test
  public void aNewerVersionIsReadAsFarAsTheFieldsThatCount() {
    DumpedRequest request = new DumpedRequest("s_endpgm");
    request.version = 64;
    Request known = RequestReader.read(request.bytes());
    request.version = 70;
    byte[] longer = Arrays.copyOf(request.bytes(), request.bytes().length + 9);

    assertThat(RequestReader.read(longer)).usingRecursiveComparison().isEqualTo(known);
  }

  @Test
  public void truncatedRequestsAndLengthsPastTheFileAreRefused() throws IOException {
    Path folder = Invocation.folder();
    DumpedRequest request = new DumpedRequest(SHADER);
    Path cut = Files.writeString(folder.resolve("cut.req"), request.base64().substring(0, 301));
    assertThat(Invocation.of("run", cut).exits(2).err()).contains("cut.req:1: ", "cut short");
    for (long length : new long[] {1000, 1L << 31, 1L << 62, -1}) {
      byte[] bytes = request.bytes();
      ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putLong(17, length);
      Path file = Files.write(folder.resolve("long.req"), Base64.getEncoder().encode(bytes));
      assertThat(
              Invocation.of("import", "anyps5", file, "--out", folder.resolve("out"))
                  .exits(2)
                  .err())
          .contains("the length of the code at byte 17 passes the end");
    }
    assertThat(folder.resolve("out")).doesNotExist();

    request.write(folder.resolve("sound.req"));
    assertThat(
            Invocation.of("import", "anyps5", folder, "--out", folder.resolve("out"))
                .exits(0)
                .lastLine())
        .startsWith("1 cases in")
        .endsWith("2 left out");
  }

  @Test
  public void aMutatedRequestBecomesACaseOrIsRefused() throws IOException {
    DumpedRequest request = new DumpedRequest(SHADER.replace("s_cbranch_scc0 again", ""));
    request.threads = new int[] {4, 1, 1};
    request.regions = Map.of(0x9_0000_4020L, new int[] {0, 0xa, 64, 0x3101_6fac});
    Path folder = Invocation.folder();
    Random random = new Random(6);
    int cases = 0;
    for (int round = 0; round < Integer.getInteger("gpudiff.mutations", 100); round++) {
      byte[] bytes = request.bytes();
      int at = 4 + random.nextInt(bytes.length / 2);
      Arrays.fill(
          bytes,
          at,
          at + 1 + random.nextInt(2) * random.nextInt(8),
          (byte) List.of(0, 1, 0xff, random.nextInt()).get(random.nextInt(4)).intValue());
      Path file = Files.write(folder.resolve("a.req"), Base64.getEncoder().encode(bytes));
      Invocation imported =
          Invocation.of("import", "anyps5", file, "--out", folder.resolve("out"), "--tries=1");
      if (imported.exitCode() == 0) {
        cases++;
      } else {
        assertThat(imported.exits(2).err()).as("round %d", round).contains("nothing was imported");
      }
    }
    assertThat(cases).isPositive();
  }
}
