package dev.gpudiff.isa;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Assembly as people write it, which is more than the printer produces. */
public class AssemblerTest {
  private static final Target TARGET = Target.DEFAULT;

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(AssemblerTest.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void assemblesAProgramAsLlvmDoes() throws IOException {
    String source = resource("accepted.s");
    Path object = Files.createTempFile("gpudiff", ".o");
    try {
      String path = object.toString();
      assertThat(new LlvmMc(TARGET).run(source, "-filetype=obj", "-o", path).errors())
          .doesNotContain("error");
      Tool.run("", List.of("llvm-objcopy-19", "-O", "binary", "-j", ".text", path));
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(object)).order(ByteOrder.LITTLE_ENDIAN);
      int[] words = new int[bytes.capacity() / 4];
      bytes.asIntBuffer().get(words);

      assertThat(Target.hex(TARGET.assemble(source))).isEqualTo(Target.hex(words));
      assertThat(TARGET.assemble(source.replace("\n", "\r\n").replace(' ', '\t'))).isEqualTo(words);
    } finally {
      Files.delete(object);
    }
  }

  @Test
  void refusesWhatLlvmRefusesAndSaysWhy() throws IOException {
    List<String> lines = resource("refused.s").lines().toList();
    assertThat(new LlvmMc(TARGET).assemble(lines)).containsOnly(Optional.empty());
    for (String line : lines) {
      assertThatExceptionOfType(AssemblyException.class)
          .as(line)
          .isThrownBy(() -> TARGET.assemble("s_nop 0\n/* two\nlines */\n" + line))
          .withMessageContaining(line.substring(line.indexOf(';') + 2))
          .extracting(AssemblyException::line)
          .isEqualTo(4);
    }
  }

  @Test
  void takesUpperCaseAndModifiersInAnyOrder() {
    assertThat(TARGET.assemble("BUFFER_LOAD_DWORD V1, V2, S[0:3], 0X10 GLC OFFSET:4 OFFEN"))
        .isEqualTo(TARGET.assemble("buffer_load_dword v1, v2, s[0:3], 16 offen offset:4 glc"));
    assertThat(TARGET.assemble("s_nop\u00a01")).isEqualTo(TARGET.assemble("s_nop 1"));
  }

  @DataProvider
  Object[][] brokenSources() {
    return new Object[][] {
      {"again:\nagain:", 2, "'again' is already defined"},
      {"s_branch dnoe\ndone:", 1, "did you mean 'done'?"},
      {"s_branch far\n.zero 0x20004\nfar:", 1, "distance in dwords"},
      {"s_nop 0\n/* open", 2, "no closing */"},
      {".rept 2\ns_nop 0", 1, ".rept has no .endr"},
      {".rept 4096\n.rept 4096\n.endr\n.endr", 2, "too many lines"},
      {".byte 1\ns_nop 0", 2, "must start on a dword"},
      {"a = b\nb = a", 1, "in terms of itself"},
      {".long " + "9".repeat(1 << 20), 1, "more than 65536 characters"},
      {".rept 500000\na = 1" + "+1".repeat(2000) + "\n.endr", 1, "too many lines"},
      {"a".repeat(60_000) + ":\ns_branch " + "b".repeat(60_000), 2, "is not a register"},
      {".macro m", 1, "not supported"},
      {".long " + "(".repeat(5000), 1, "nested too deeply"},
    };
  }

  @Test(dataProvider = "brokenSources")
  void namesTheLineOfABrokenSource(String source, int line, String message) {
    assertThatExceptionOfType(AssemblyException.class)
        .isThrownBy(() -> TARGET.assemble(source))
        .withMessageContaining(message)
        .extracting(AssemblyException::line)
        .isEqualTo(line);
  }

  @Test
  void garbageAssemblesOrIsRefused() throws IOException {
    List<String> lines = (resource("accepted.s") + resource("refused.s")).lines().toList();
    String alphabet = " ,:[]()|-+*/.\"0123456789vsxé\n";
    Random random = new Random(4);
    int refused = 0;
    int turns = 10_000;
    for (int turn = 0; turn < turns; turn++) {
      StringBuilder text = new StringBuilder(lines.get(random.nextInt(lines.size()))).append("   ");
      for (int edit = random.nextInt(3); edit >= 0; edit--) {
        int at = random.nextInt(text.length());
        char character = alphabet.charAt(random.nextInt(alphabet.length()));
        text.replace(at, at + random.nextInt(2), random.nextBoolean() ? "" : "" + character);
      }
      refused += TARGET.tryAssemble(text.toString()).isEmpty() ? 1 : 0;
    }
    assertThat(refused).isStrictlyBetween(turns / 2, turns);
  }

  @Test
  void suggestsOnlyWhatIsNear() {
    List<String> names = List.of("memory", "groups", "workgroup");
    assertThat(Spelling.closest("Memroy", names)).contains("memory");
    assertThat(Spelling.closest("group", names)).contains("groups");
    assertThat(Spelling.closest("colour", names)).isEmpty();
  }
}
