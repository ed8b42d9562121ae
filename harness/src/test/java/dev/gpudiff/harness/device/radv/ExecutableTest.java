package dev.gpudiff.harness.device.radv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gpudiff.harness.device.radv.Argument.Source;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Text in the form of RADV's is read exactly, or refused. */
public class ExecutableTest {
  private static final int NOP = 0xbf80_0000;

  /** The id along x and one push constant have registers, but the NIR no longer uses them. */
  private static final Map<String, String> TEXTS =
      Map.of(
          "NIR Shader(s)",
          """
          shader: MESA_SHADER_COMPUTE
          workgroup-size: 8, 2, 1
          \tvec1 32 con ssa_0 = intrinsic load_scalar_arg_amd () (base=1, arg_upper_bound_u32_amd=0)
          \tvec1 32 con ssa_1 = load_const (0x00000008 = 0.000000)
          \tvec1 32 con ssa_2 = intrinsic load_push_constant (ssa_1) (base=4, range=24)
          \tvec3 32 con ssa_3 = intrinsic load_workgroup_id () ()
          \tvec1 32 con ssa_30 = iadd ssa_2, ssa_3.y
          """,
          "ACO IR",
          "\t s2: %1:s[0-1],  s1: %2:s[2],  s1: (kill)%3:s[3],  s1: %4:s[4],  s1: (kill)%5:s[5],"
              + "  s1: %6:s[6],  s1: %7:s[7],  v3: %8:v[0-2] = p_startpgm\n",
          "Assembly",
          """
          BB0:
          \ts_nop 0       ; bf800000
          \t(then repeated 2 times)
          \ts_endpgm      ; bf810000

          /* constant data */
          [000000] 00000007
          """);

  private static int[] words() {
    int[] words = new int[65];
    Arrays.fill(words, 0xbf9f_0000);
    System.arraycopy(new int[] {NOP, NOP, NOP, 0xbf81_0000}, 0, words, 0, 4);
    words[64] = 7;
    return words;
  }

  private static Executable read(UnaryOperator<String> change) throws RadvException {
    CRC32 crc = new CRC32();
    crc.update(Dwords.toBytes(words()));
    Map<String, Long> statistics = new HashMap<>(Map.of("Code size", 16L, "Hash", ~crc.getValue()));
    for (String name :
        "LDS size,Scratch size,Instructions,VGPRs,Pre-Sched SGPRs,Spilled VGPRs,Spilled SGPRs"
            .split(",", -1)) {
      statistics.put(name, 0L);
    }
    Map<String, String> texts = new HashMap<>(TEXTS);
    texts.replaceAll((name, text) -> change.apply(text));
    Shader shader = new Shader(new int[] {0x0723_0203, 0x1_0300, 0, 1, 0}, Map.of(), 0);
    return Executable.read(
        new Inspection(64, statistics, texts, Optional.empty(), List.of()), shader);
  }

  @Test
  public void passesOverRegistersThatAreNoLongerUsed() throws RadvException {
    Executable executable = read(text -> text);
    assertThat(executable.words()).isEqualTo(words());
    assertThat(executable.userData().subList(2, 6))
        .containsExactly(
            new Argument(Source.DESCRIPTORS, 0),
            new Argument(Source.UNREAD, 0),
            new Argument(Source.PUSH_CONSTANT, 3),
            new Argument(Source.UNREAD, 0));
    assertThat(executable.systemSgprs())
        .containsExactly(SystemSgpr.GROUP_ID_Y, SystemSgpr.SCRATCH_OFFSET);
  }

  @DataProvider
  Object[][] damage() {
    return new Object[][] {
      {"(kill)%5", "%5", "the code reads 7 of its 8 SGPRs"},
      {"%4:s[4]", "(kill)%4:s[4]", "the entry layout"},
      {"s1: %2:s[2]", "s4: %2:s[2-5]", "the entry register"},
      {"v3: %8:v[0-2]", "v1: %8:v[0]", "the local ids"},
      {"base=1", "base=2", "beside the one descriptor table"},
      {"00000007", "00000006", "checksum"},
      {"2 times", "1 times", "has 3 words, and the code 4"},
      {"workgroup-size", "workgroup_size", "no workgroup size"},
    };
  }

  @Test(dataProvider = "damage")
  public void neverGuesses(String text, String as, String why) {
    assertThatThrownBy(() -> read(whole -> whole.replace(text, as)))
        .isInstanceOf(RadvException.class)
        .hasMessageContainingAll("not understood", why);
  }

  @Test
  public void mutatedTextGivesTheSameWordsOrAClearError() {
    Random random = new Random(9);
    List<String> insertions = List.of("", "\n", "99999999999", ";", "]", " ", "(", "-");
    for (int round = 0; round < 2000; round++) {
      String insertion = insertions.get(random.nextInt(insertions.size()));
      try {
        Executable executable =
            read(
                text -> {
                  int start = random.nextInt(3 * text.length());
                  int end = Math.min(text.length(), start + random.nextInt(4));
                  return start > end
                      ? text
                      : text.substring(0, start) + insertion + text.substring(end);
                });
        assertThat(executable.words()).isEqualTo(words());
      } catch (RadvException e) {
        assertThat(e).hasMessageStartingWith("RADV's output is not understood: ");
      }
    }
  }
}
