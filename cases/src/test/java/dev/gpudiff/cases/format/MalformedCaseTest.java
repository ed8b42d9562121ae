package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.cases.selection.CaseSelection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** A malformed case gets one message, which has its file and line. */
public class MalformedCaseTest {
  private static final String CODE = "code: s_endpgm\n";
  private static final String REGION = CODE + "memory: {out: {size: 8}}\n";

  @DataProvider
  static Object[][] malformed() {
    return new Object[][] {
      {"# nothing", 1, "the file is empty"},
      {"- 1", 1, "a case must be a mapping"},
      {"wave: 32", 1, "needs one of code, words, object"},
      {"code: ''", 1, "holds no instruction"},
      {"wave: 32\ncode: |\n  s_nop 0\n\n  v_mov_b23 v0, 0\n", 5, "v_mov_b32"},
      {"code: |\r\n  s_nop 0\r\n  s_branch nowhere\r\n", 3, "nowhere"},
      {"new-key: 1\nformat: 2", 2, "use a newer gpudiff"},
      {CODE + "words: [0]", 2, "exclude each other"},
      {CODE + "wokgroup: 1", 2, "did you mean 'workgroup'?"},
      {CODE + "lds: 4\nlds: 8", 3, "duplicate key 'lds', first on line 2"},
      {CODE + "---\n" + CODE, 2, "a second document"},
      {CODE + "groups: [1,\nlds: 4", 3, "not valid YAML"},
      {CODE + "\tlds: 4", 2, "not valid YAML"},
      {"format\u00a01\n" + CODE, 2, "line 1 has a no-break space"},
      {CODE + "about: \0", 2, "U+0000"},
      {CODE + "about: !!binary AA==", 2, "YAML tags"},
      {CODE + "about: &self [*self]", 2, "no anchor"},
      {CODE + "about: " + "[".repeat(5000), 2, "nest more than"},
      {"a: &a [[[[[[[[[1]]]]]]]]]\nb: [[[[[[[[[*a]]]]]]]]]", 2, "nest more than"},
      {"a: &a " + "x".repeat(1 << 16) + "\nb: [" + "*a,".repeat(2000) + "]", 2, "64 MiB of text"},
      {CODE + "memory:\n  a: {size: 4}\n\tb: {size: 4}", 4, "TAB"},
      {CODE + "system-sgprs: [group-id-x, group-id-x]", 2, "listed twice"},
      {CODE + "code-address: 0x1002", 2, "a multiple of 4"},
      {CODE + "code-address: 64\nmemory: {a: {size: 8, base: 60}}", 3, "overlaps '(code)'"},
      {CODE + "wave: 48", 2, "one of 32, 64"},
      {CODE + "lds:", 2, "not empty"},
      {CODE + "lds: 65537", 2, "from 0 to 65536"},
      {CODE + "private: yes", 2, "true or false"},
      {CODE + "workgroup: [32, 32, 2]", 2, "2048 lanes"},
      {CODE + "groups: [1, 0]", 2, "from 1 to 65535"},
      {CODE + "groups: 65535\nscratch: 4096", 3, "256 MiB"},
      {CODE + "kernel: main", 2, "goes with 'object'"},
      {"object: a.hsaco\nwave: 32", 2, "comes from the code object"},
      {"\nobject: missing.hsaco", 2, "no such file"},
      {CODE + "float-mode:\n  ieeee: true", 3, "did you mean 'ieee'?"},
      {CODE + "memory:\n  a:\n    u8: [1,\n      256]", 5, "from 0 to 255, not '256'"},
      {CODE + "memory: {a: {u32: [-1]}}", 2, "from 0 to"},
      {CODE + "memory: {a: {u32: [1.5]}}", 2, "an integer"},
      {CODE + "memory: {a: {f16: [65520]}}", 2, "range of f16"},
      {CODE + "memory: {a: {f32: [0x3f800000]}}", 2, "bits go in a u32 list"},
      {CODE + "memory: {a: {hex: abc}}", 2, "pairs of hex digits"},
      {CODE + "memory: {a: {u8: [any]}}", 2, "only under 'expect'"},
      {CODE + "memory: {a: {}}", 2, "the region is empty"},
      {CODE + "memory: {a: {size: 2, u32: [1]}}", 2, "the values take 4"},
      {CODE + "memory: {a: {u8: [1], fill: 1}}", 2, "needs a 'size'"},
      {CODE + "memory: {a: {size: 4, fill: 1, random: 1}}", 2, "exclude each other"},
      {CODE + "memory:\n  a: {size: 200000000}\n  b: {size: 200000000}", 4, "256 MiB"},
      {CODE + "memory:\n  a: {size: 8, base: 64}\n  b: {size: 8, base: 60}", 4, "overlaps 'a'"},
      {CODE + "memory: {a: {size: 8, base: 0xfffffffffffffffc}}", 2, "end of the address space"},
      {CODE + "memory: {a: {size: 8, base: 0x1000000000000000}}", 2, "reach LDS or scratch"},
      {REGION + "user-data: [{buffer: ot}]", 3, "did you mean 'out'?"},
      {REGION + "user-data: [{address: out, stride: 4}]", 3, "goes with 'buffer'"},
      {REGION + "user-data: [{u16: 1}]", 3, "whole SGPRs"},
      {REGION + "user-data: [{u32: [{value: 0, count: 33}]}]", 3, "limited to 32 SGPRs"},
      {REGION + "expect: {result: {u8: [1]}}", 3, "unknown region 'result'"},
      {REGION + "expect: {out: {u32: [1, 2], at: 4}}", 3, "end at byte 12"},
      {REGION + "expect: {out: {u32: [1], ulp: 1}}", 3, "lists of floats"},
      {REGION + "expect: {out: {u32: []}}", 3, "nothing would be checked"},
    };
  }

  @Test(dataProvider = "malformed")
  public void isRefusedAtItsLine(String yaml, int line, String cause) {
    assertThatThrownBy(() -> CaseFiles.parse("bad", yaml))
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("bad.case.yaml:" + line + ": ")
        .hasMessageContaining(cause)
        .hasMessageNotContaining("\n");
  }

  @Test
  public void aliasesCannotMultiplyAFile() {
    StringBuilder yaml = new StringBuilder("k0: &a0 [1, 1]\n");
    for (int i = 1; i < 10; i++) {
      yaml.append("k%d: &a%d [%s]\n".formatted(i, i, ("*a" + (i - 1) + ",").repeat(10)));
    }
    assertThatThrownBy(() -> CaseFiles.parse("bad", yaml.toString()))
        .hasMessageContaining("more than 2000000 values");
  }

  @Test
  public void namesTheLineThatIsNotUnicode() {
    Path file =
        Workspace.create()
            .write("a.case.yaml", (CODE + "about: Größe").getBytes(StandardCharsets.ISO_8859_1));
    assertThatThrownBy(() -> CaseFiles.read(file, "a"))
        .hasMessage(file + ":2: not Unicode text; save the file as UTF-8");
  }

  @Test
  public void mutationsLoadOrAreRefusedAtALine() {
    List<String> texts =
        CaseSelection.select(List.of("control", "memory/buffer/swizzle", "memory/global/addresses"))
            .stream()
            .map(CaseSource::text)
            .toList();
    List<String> scraps =
        List.of(
            "",
            "-",
            "0x",
            "\n",
            ": ",
            "[",
            "]",
            "{",
            "}",
            ",",
            "*",
            "&",
            "\"",
            "\"\\",
            "%",
            "!",
            "|",
            "?",
            "any",
            "4294967296",
            "\ud800");
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      StringBuilder text = new StringBuilder(texts.get(random.nextInt(texts.size())));
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(6), scraps.get(random.nextInt(scraps.size())));
      Throwable thrown = catchThrowable(() -> CaseFiles.parse("bad", text.toString()));
      if (thrown != null) {
        assertThat(thrown)
            .as("%s", text)
            .isInstanceOf(InputException.class)
            .hasMessageMatching("bad.case.yaml:[1-9]\\d*: .+");
        refused++;
      }
    }
    assertThat(refused).isBetween(300, 999);
  }
}
