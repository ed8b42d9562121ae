package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Holds the table to llvm-mc's disassembler. */
public class OpcodesTest {
  @DataProvider
  Object[] arches() {
    return Arch.values();
  }

  @Test(dataProvider = "arches")
  void hasExactlyTheOpcodesAndVariantsThatLlvmDecodes(Arch arch) {
    Target target = new Target(arch, 32);
    List<int[]> probes = probes();
    List<String> texts = new LlvmMc(target).disassemble(probes);
    Set<String> named = new TreeSet<>();
    List<String> missing = new ArrayList<>();
    for (int index = 0; index < probes.size(); index++) {
      String word = texts.get(index).split(" ", -1)[0];
      if (word.isEmpty()) {
        continue;
      }
      named.add(word);
      Optional<Instruction> ours = target.tryDecode(probes.get(index));
      if (ours.isPresent() && !Printer.print(ours.get()).split(" ", -1)[0].equals(word)) {
        missing.add(Target.hex(probes.get(index)) + " is " + word);
      }
    }
    assertThat(missing).isEmpty();
    assertThat(
            target.opcodes().stream()
                .flatMap(
                    opcode ->
                        opcode.variants().stream()
                            .map(variant -> opcode + Mnemonic.suffix(opcode, variant)))
                .collect(Collectors.toSet()))
        .containsExactlyInAnyOrderElementsOf(named);
  }

  /** Every number of every format, with other bits that suit each shape of opcode. */
  private static List<int[]> probes() {
    List<int[]> probes = new ArrayList<>();
    Set<Prefix> prefixes =
        Opcodes.all().stream()
            .map(opcode -> Prefix.of(opcode, Variant.PLAIN))
            .collect(Collectors.toSet());
    for (Prefix prefix : prefixes) {
      List<Long> others =
          switch (prefix.format()) {
            case VOP1, VOP2, VOPC -> List.of(0L, 0x100L, 0xf9L, 0xfaL, 0xe9L);
            case VOP3, VOP3P -> List.of(0L, 0x100L << 32);
            case DS -> List.of(0L, 1L << 17);
            case FLAT, GLOBAL, SCRATCH -> List.of(0x7dL << 48);
            case MIMG -> List.of(0x100L, 0x9f00L);
            default -> List.of(0L);
          };
      for (int number : IntStream.rangeClosed(0, prefix.number().read(-1)).toArray()) {
        for (long other : others) {
          long bits = prefix.write(number) | other;
          if (prefix.equals(Prefix.matching((int) bits))) {
            probes.add(new int[] {(int) bits, (int) (bits >>> 32)});
          }
        }
      }
    }
    return probes;
  }

  @Test
  void findsOpcodesByMnemonic() {
    assertThat(Opcodes.named("v_mac_f32").arches()).containsExactly(Arch.GFX1013);
    assertThat(Opcodes.find("v_mov_b32_e32")).isEmpty();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Opcodes.named("v_frob"))
        .withMessageContaining("v_frob");
  }
}
