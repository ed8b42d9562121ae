package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.testng.annotations.Test;

/** Holds the decoder, printer and assembler to shipped code: rocRAND's gfx1030 kernels. */
public class RocRandTest {
  private static final Pattern LINE =
      Pattern.compile("(?m)^\\t(.*?)\\s*// (\\p{XDigit}+):((?: \\p{XDigit}{8})+)");

  @Test
  void everyInstructionPrintsAsLlvmDoesAndAssemblesBack() throws IOException {
    String listing = listing();
    List<MatchResult> lines = LINE.matcher(listing).results().toList();
    int[] words = lines.stream().flatMapToInt(RocRandTest::words).toArray();

    Decoder decoder = new Decoder(Arch.GFX1030, 32);
    List<String> texts = new ArrayList<>();
    for (int offset = 0; offset < 4 * words.length; ) {
      Instruction instruction = decoder.decode(words, offset);
      texts.add(Printer.print(instruction));
      offset = instruction.next();
    }

    assertThat(texts).isEqualTo(lines.stream().map(line -> line.group(1)).toList());
    assertThat(texts).hasSize(44_568);

    // The text alone shows neither a literal that the linker made -1, nor the unused result field
    // of v_cmpx, which an older LLVM left 0.
    List<Optional<String>> llvmWords = new LlvmMc(Target.DEFAULT).assemble(texts);
    int differing = 0;
    for (int index = 0; index < texts.size(); index++) {
      Optional<String> ours = Target.DEFAULT.tryAssemble(texts.get(index));
      assertThat(ours).as(texts.get(index)).isEqualTo(llvmWords.get(index));
      if (!ours.equals(Optional.of(Target.hex(words(lines.get(index)).toArray())))) {
        assertThat(texts.get(index)).matches("s_addc_u32 .*, -1|v_cmpx_\\w+_e64 .*");
        differing++;
      }
    }
    assertThat(differing).isEqualTo(164);

    int[] assembled = Target.DEFAULT.assemble(listing);
    for (MatchResult line : lines) {
      int start = (address(line) - address(lines.get(0))) / 4;
      int[] shipped = words(line).toArray();
      assertThat(Arrays.copyOfRange(assembled, start, start + shipped.length))
          .as(line.group())
          .isEqualTo(shipped);
    }
  }

  private static int address(MatchResult line) {
    return Integer.parseInt(line.group(2), 16);
  }

  private static IntStream words(MatchResult line) {
    return Arrays.stream(line.group(3).strip().split(" ", -1))
        .mapToInt(word -> Integer.parseUnsignedInt(word, 16));
  }

  /** Returns llvm-objdump's listing of the bundle's first code object, which is gfx1030's. */
  private static String listing() throws IOException {
    Path library =
        Path.of(
            System.getProperty("gpudiff.packages"),
            "librocrand1/usr/lib/x86_64-linux-gnu/librocrand.so.1.1");
    assertThat(library).as("rocRAND; run ci/setup").isRegularFile();
    byte[] bytes = Files.readAllBytes(library);
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    int start = text.indexOf("\177ELF", text.indexOf("amdgcn-amd-amdhsa--gfx1030"));
    Path object = Files.createTempFile("gpudiff", ".hsaco");
    try {
      Files.write(object, Arrays.copyOfRange(bytes, start, bytes.length));
      return Tool.run("", List.of("llvm-objdump-19", "-d", object.toString())).output();
    } finally {
      Files.delete(object);
    }
  }
}
