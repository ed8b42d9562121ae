package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.GuestMemory;
import dev.gpudiff.cases.Region;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.Workspace;
import dev.gpudiff.isa.FloatMode;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What well-formed cases mean. */
public class CaseFormatTest {
  private static Case parse(String yaml) {
    return CaseFiles.parse("test", "code: s_endpgm\n" + yaml);
  }

  private static String hex(Case guestCase, String region) {
    return HexFormat.of().formatHex(Runs.initialBytes(guestCase, region));
  }

  @DataProvider
  static Object[][] contents() {
    return new Object[][] {
      {"u16: [0x1234, 1_0, 0b11]", "34120a000300"},
      {"i8: [-128, 127]", "807f"},
      {"u64: 0xffffffffffffffff", "ffffffffffffffff"},
      {"f16: [1, -0.0, 65504, 6e-8, 2049, 2051, .inf]", "003c0080ff7b010000680268007c"},
      {"f32: [0x1.8p0, -.inf, .nan, -nan, 1e-45]", "0000c03f000080ff0000c07f0000c0ff01000000"},
      {"f64: [-2]", "00000000000000c0"},
      {"hex: 00 10ff", "0010ff"},
      {"hex: 0010", "0010"},
      {"u8: [1], size: 6, fill: 0xa1b2c3d4", "01c3b2a1d4c3"},
      {"u8: [{value: [254, 7], count: 5, step: 1}, 9]", "fe07ff080009"},
      {"base: 0x1000, table: [{address: r, offset: -1}, 2, {u8: 3}]", "ff0f0000000000000200000003"},
    };
  }

  @Test(dataProvider = "contents")
  public void spellsBytes(String fields, String bytes) {
    assertThat(hex(parse("memory: {r: {" + fields + "}}"), "r")).isEqualTo(bytes);
  }

  @Test
  public void buildsDescriptors() {
    Case guestCase =
        parse(
            """
            memory: {r: {size: 100, base: 0x123400001000}}
            user-data:
              - {buffer: r}
              - {buffer: r, stride: 8, offset: 4}
              - {buffer: r, records: 7, format: 56, select: zy10, bounds: 2, swizzle: true, index-stride: 64, add-tid: true}
              - -1
            """);
    assertThat(guestCase.program().entry().userData())
        .containsExactly(
            0x1000,
            0x1234,
            100,
            0x31016fac,
            0x1004,
            0x81234,
            12,
            0x11016fac,
            0x1000,
            0x80001234,
            7,
            0x21e3806e,
            -1);
  }

  @Test
  public void readsTheFloatMode() {
    assertThat(parse("").program().entry().floatMode()).isEqualTo(FloatMode.DEFAULT);
    assertThat(
            parse("float-mode: {round: zero, denorm32: keep-inputs, ieee: true}")
                .program()
                .entry()
                .floatMode())
        .isEqualTo(new FloatMode(3, 3, 1, 3, true, true));
  }

  @Test
  public void laysRegionsOutInOneGuardedSpanAcrossFourGibibytes() {
    Case guestCase = parse("memory: {a: {size: 1001}, b: {size: 3}}\nscratch: 8");
    GuestMemory memory = guestCase.memory();
    assertThat(memory.spans()).hasSize(1);
    for (Region region : memory.regions()) {
      int start = memory.indexOf(region.address());
      assertThat(region.address() % 256).isZero();
      assertThat(region.address()).isBetween(1L << 32, 1L << 47);
      for (int guard : List.of(start - 256, start + region.size())) {
        assertThat(Arrays.copyOfRange(memory.bytes(), guard, guard + 256)).doesNotContain(0);
      }
    }
    Region first = Runs.region(guestCase, "a");
    assertThat(first.address() + first.size() >>> 32).isEqualTo((first.address() >>> 32) + 1);
    assertThat(guestCase.program().code().address())
        .isEqualTo(parse("").program().code().address());
  }

  @Test
  public void joinsNeighboursAndMovesAsideForAGivenBase() {
    long usual = parse("").program().code().address();
    Case guestCase =
        parse(
            "memory: {a: {u8: [1], base: %d}, b: {u8: [2], base: %d}, zero: {u8: [3], base: 0}}"
                .formatted(usual, usual + 1));
    assertThat(guestCase.memory().spans()).hasSize(3);
    assertThat(hex(guestCase, "a") + hex(guestCase, "b") + hex(guestCase, "zero"))
        .isEqualTo("010203");
    assertThat(hex(guestCase, "(code)")).isEqualTo("000081bf");
  }

  @Test
  public void randomBytesNeverChange() {
    Case guestCase =
        parse(
            "memory: {a: {size: 16, random: 7}, b: {size: 16, random: 8}, c: {size: 4096, random: 7}}");
    assertThat(hex(guestCase, "a"))
        .isEqualTo("00001000f2e33b3807868c54010080bf")
        .isNotEqualTo(hex(guestCase, "b"));
    assertThat(Datum.dwords(Runs.initialBytes(guestCase, "c")))
        .contains(0, -1, 0x80000000, 0x7f800000, 0x7fc00000);
  }

  @Test
  public void theHashIsOfContentAlone() {
    Case plain = parse("memory: {r: {u16: [1, 0]}}");
    assertThat(
            CaseFiles.parse(
                    "other",
                    "memory:\n  r: {hex: '01000000'} # same\nwords: [0xbf810000]\nwave: 32")
                .hash())
        .isEqualTo(plain.hash());
    assertThat(
            List.of(
                "",
                "lds: 4",
                "wave: 64",
                "groups: 2",
                "workgroup: [16, 2]",
                "arch: gfx1013",
                "user-data: [0]",
                "private: true",
                "float-mode: {ieee: true}",
                "scratch: 4",
                "expect: {r: {u8: 1}}",
                "expect: {r: {u8: 1, at: 1}}",
                "expect: {r: {u8: 1, within: 1}}"))
        .extracting(extra -> parse("memory: {r: {u16: [1, 0]}}\n" + extra).hash())
        .doesNotHaveDuplicates()
        .doesNotContain(parse("memory: {r: {u16: [1, 1]}}").hash());
  }

  @Test
  public void readsFilesAsWindowsSavesThem() {
    Workspace work = Workspace.create();
    work.write("data.bin", new byte[] {1, 2});
    String text =
        "\ufeffabout: Größe 😀\r\nmemory: {r: {file: data.bin}}\r\ncode: |\r\n  s_nop 0\r\n  s_endpgm\r\n";
    for (Charset charset :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      Case guestCase = CaseFiles.read(work.write("a.case.yaml", text.getBytes(charset)), "a");
      assertThat(guestCase.about()).isEqualTo("Größe 😀");
      assertThat(hex(guestCase, "r")).isEqualTo("0102");
      assertThat(guestCase.program().code().words()).hasSize(2);
    }
  }

  @DataProvider
  static Object[][] judgements() {
    return new Object[][] {
      {"u8: [1, 2]", "u8: [any, 2]", true},
      {"u8: [1, 2]", "u8: [1], at: 1", false},
      {"i8: [-1]", "i8: [1], within: 2", true},
      {"u8: [255]", "u8: [1], within: 2", false},
      {"u64: [0xffffffffffffffff]", "u64: [0], within: 1", false},
      {"u16: [0x0420]", "u16: [0x0001], within: 1, fields: [5, 5, 6]", true},
      {"u16: [0x0020]", "u16: [0x001f], within: 1, fields: [5, 5, 6]", false},
      {"u16: [0x001f]", "i16: [0], within: 1, fields: [5, 11]", true},
      {"f32: [0.004]", "f32: [-0.004], ulp: 9, margin: 0.01", true},
      {"f32: [0.02]", "f32: [0], margin: 0.01", false},
      {"f32: [nan]", "f32: [0], margin: 0.01", false},
      {"f32: [-0.0]", "f32: [0]", false},
      {"f32: [-0.0]", "f32: [0], ulp: 0", true},
      {"u32: [0xffc12345]", "f32: [nan]", true},
      {"u32: [0x3f7ffffe]", "f32: [1], ulp: 2", true},
      {"u32: [0x3f7ffffe]", "f32: [1], ulp: 1", false},
      {"u32: [0x7f7fffff]", "f32: [inf], ulp: 9", false},
      {"f32: [1]", "f32: [nan], ulp: 9", false},
      {"u32: [0x3f7ffffe]", "f32: [1], piglit-ulp: 1", true},
      {"u32: [0x3f800002]", "f32: [1], piglit-ulp: 1", false},
      {"f32: [1]", "f32: [inf], piglit-ulp: 0", true},
      {"f32: [nan]", "f32: [1], piglit-ulp: 9", false},
      {"u16: [0x3c01]", "f16: [1], piglit-ulp: 1", true},
      {"u16: [2]", "f16: [0], piglit-ulp: 1", false},
      {"u16: [1]", "f16: [0], piglit-ulp: 1", true},
      {"u64: [0x3ff0000000000002]", "f64: [1], piglit-ulp: 1", false},
    };
  }

  @Test(dataProvider = "judgements")
  public void judgesValues(String actual, String expected, boolean accepted) {
    Case guestCase = parse("memory: {r: {" + actual + "}}\nexpect: {r: {" + expected + "}}");
    assertThat(Runs.misses(guestCase, guestCase.memory().bytes()).isEmpty()).isEqualTo(accepted);
  }
}
