package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Each of the usual mistakes in a first case gets a message that names its cause. */
public class NewcomerMistakesTest {
  private static final String SOUND =
      """
      memory: {in: {u32: [1]}, out: {size: 4}}
      workgroup: [1, 1, 1]
      user-data: [{buffer: in}, {buffer: out}]
      code: |
        buffer_load_dword v2, v0, s[0:3], 0 offen
        s_waitcnt vmcnt(0)
        v_add_nc_u32 v2, v2, v2
        buffer_store_dword v2, v0, s[4:7], 0 offen
        s_endpgm
      """;

  private static final String STORE = "buffer_store_dword v2, v0, s[4:7], 0 offen";

  private String report = "";

  @DataProvider
  Object[][] atRunTime() {
    return new Object[][] {
      {"no-end", "  s_endpgm\n", "", "a missing s_endpgm"},
      {"no-data", "user-data", "#", "s\\[4:7], which is not all set; the case has no user-data"},
      {
        "too-far",
        "s[4:7]",
        "s[12:15]",
        "s\\[12:15], which is not all set; user-data fills s0 to s7"
      },
      {"shifted", "[{buffer: in}", "[7, {buffer: in}", "s\\[4:7], which points at no region"},
      {"address", "{buffer: out}", "{address: out}", "holds an address and no descriptor"},
      {
        "addresses",
        "{buffer: out}",
        "{address: out}, {address: in}",
        "holds an address and no descriptor"
      },
      {"range", STORE, STORE + " offset:4", "every lane is out of range for its 4 records"},
      {"global", STORE, "global_store_dword v0, v2, s[8:9]", "an address that is in no region"},
      {"idle", STORE, "s_mov_b32 exec_lo, 0\n  " + STORE, "no lane was active at any store"},
      {
        "vector",
        "v2, v2, v2",
        "v2, v2, v7",
        "the v_add_nc_u32 at 0xc reads v7, which was never written"
      },
      {"scalar", "v2, v2, v2", "v2, s20, v2", "reads s20, which was never written"},
      {
        "mask",
        "v_add_nc_u32 v2, v2, v2",
        "v_cndmask_b32 v2, -2, v2",
        "reads vcc, which was never written"
      },
      {"data", "dword v2, v0, s[4", "dword v9, v0, s[4", "buffer_store_dword at 0x10 reads v9"},
    };
  }

  @BeforeClass
  void runThemAll() throws IOException {
    Path folder = Invocation.folder();
    for (Object[] mistake : atRunTime()) {
      Files.writeString(
          folder.resolve(mistake[0] + ".case.yaml"),
          SOUND.replace((String) mistake[1], (String) mistake[2]));
    }
    Files.writeString(folder.resolve("sound.case.yaml"), SOUND);
    Files.writeString(
        folder.resolve("secret.case.yaml"),
        "private: true\n" + SOUND.replace("v2, v2, v2", "v2, v2, v77"));
    report = Invocation.of("run", folder, "--base", "builtin", "--device", "swiftshader").out();
  }

  @Test(dataProvider = "atRunTime")
  public void theReportNamesTheCause(String name, String sound, String mistaken, String cause) {
    assertThat(report)
        .containsPattern("(?m)^" + name + " .*" + cause + "|" + cause + ".*\\(" + name + "\\)");
  }

  @Test
  public void aSoundCaseAndAPrivateOneGetNoSuchNote() {
    assertThat(report).doesNotContainPattern("(?m)^(sound|secret) ").doesNotContain("v77");
  }

  @Test
  public void noMoreThanAllBytesAreOpen() {
    assertThat(report).containsPattern("Open bytes: \\d\\d?\\.\\d+%");
  }

  @DataProvider
  Object[] withoutABar() {
    String plain = SOUND.replace("code: |", "code:");
    return new Object[] {
      plain,
      SOUND.replace("code: |", "code: >"),
      SOUND.replace("code: |\n ", "code:"),
      plain.replace("offen\n", "offen ; this would swallow the rest\n"),
      plain.replace("  s_endpgm", "  end:\n  s_endpgm"),
      plain.replace("  s_endpgm", "  # a comment\n  s_endpgm"),
      plain.replace("\n  ", "\n  - "),
      SOUND.replace("\n  ", "\n"),
      "parts:\n  s_nop:\n    code:\n      s_nop 0\n      s_nop 1\n",
    };
  }

  @Test(dataProvider = "withoutABar")
  public void codeNeedsItsBar(String text) throws IOException {
    assertThat(list(text).exits(2).err()).contains("'code' needs a | after its colon");
  }

  @Test
  public void linesThatYamlKeepsApartNeedNone() throws IOException {
    list("code:\n  s_nop 0 ; one\n\n  s_endpgm\n").exits(0);
    list("code: >\n  s_nop 0 ; one\n\n  s_endpgm\nabout: x").exits(0);
    list("code: \"s_nop 0 ; one\n  and more\\ns_endpgm\"\n").exits(0);
  }

  private static Invocation list(String text) throws IOException {
    return Invocation.of(
        "cases", Files.writeString(Invocation.folder().resolve("a.case.yaml"), text));
  }
}
