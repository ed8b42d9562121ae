package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.testng.annotations.Test;

/** LLVM takes RDNA2's names for RDNA3 too, and prints the new ones, so it knows every pair. */
public class OtherNamesTest {
  private static final String SEPARATOR = "s_nop 0x1234";

  private static String mnemonic(String line) {
    return line.strip().replaceFirst("(_e32|_e64)?(_dpp|_sdwa)?( .*)?$", "");
  }

  @Test
  public void everyNameThatRdna3ChangedLeadsToOurs() {
    List<String> lines =
        new RandomInstructions(Target.DEFAULT, 1)
            .ofEveryEncoding(6).stream().map(Target.DEFAULT::decode).map(Printer::print).toList();
    String[] printed =
        Tool.run(
                lines.stream()
                    .map(line -> line + "\n" + SEPARATOR + "\n")
                    .collect(Collectors.joining()),
                List.of("llvm-mc-19", "-triple=amdgcn", "-mcpu=gfx1100"))
            .output()
            .replace(".text", "")
            .split(SEPARATOR + "\n", -1);
    assertThat(printed).hasSize(lines.size() + 1);
    Map<String, String> ours = new TreeMap<>();
    for (int index = 0; index < lines.size(); index++) {
      String theirs = mnemonic(printed[index].strip().lines().findFirst().orElse(""));
      if (!theirs.isEmpty() && Opcodes.find(theirs).isEmpty()) {
        ours.put(theirs, mnemonic(lines.get(index)));
      }
    }
    assertThat(ours)
        .hasSizeGreaterThan(250)
        .allSatisfy(
            (theirs, own) ->
                assertThatThrownBy(() -> Target.DEFAULT.assemble(theirs))
                    .hasMessageContaining("RDNA3's name; did you mean '" + own + "'?"));
  }

  @Test
  public void soDoTheNamesThatLlvmDoesNotTranslate() {
    assertThatThrownBy(() -> Target.DEFAULT.assemble("ds_cmpstore_b32 v0, v1, v2"))
        .hasMessageContainingAll("'ds_cmpst_b32'", "the value to compare first");
    assertThatThrownBy(() -> Target.DEFAULT.assemble("v_subbrev_co_u32_e32 v0, vcc, v1, v2, vcc"))
        .hasMessageContaining("GCN's name; did you mean 'v_subrev_co_ci_u32_e32'?");
  }
}
