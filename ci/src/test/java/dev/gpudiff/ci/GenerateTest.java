package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.generate.Acceptor;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.harness.importer.generate.SideAcceptor;
import dev.gpudiff.harness.judge.GuestCode;
import dev.gpudiff.harness.side.Builder;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.results.SideInfo;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Generated programs keep to what the sides accept. */
public class GenerateTest {
  private static final Pattern LACKED = Pattern.compile("\\b(v_\\w*16|ds_\\w+|s_cbranch_exec)");

  private static List<String> series(Acceptor acceptor) {
    Generator generator = new Generator(1, 60).within(acceptor);
    return IntStream.range(0, 6).mapToObj(number -> generator.generate(number).text()).toList();
  }

  private static String launch(String text) {
    return text.substring(0, text.indexOf("groups:"));
  }

  private static RecompilerSide lacking(boolean givesOffset) {
    return new RecompilerSide() {
      @Override
      public SideInfo info() {
        return new SideInfo("picky", false);
      }

      @Override
      public Recompilation recompile(Case guest, DeviceProfile device) {
        return GuestCode.reachable(guest.program()).stream()
            .filter(line -> LACKED.matcher(line.text()).find())
            .findFirst()
            .map(
                line ->
                    givesOffset
                        ? new Recompilation.Unsupported("no", OptionalInt.of(line.address()))
                        : new Recompilation.Unsupported(
                            GuestCode.mnemonicAt(guest.program(), line.address())
                                .orElseThrow()
                                .toUpperCase(Locale.ROOT)))
            .orElseThrow(() -> new IllegalStateException("a crash, which is no refusal"));
      }
    };
  }

  @DataProvider
  Object[] offsets() {
    return new Object[] {true, false};
  }

  @Test(dataProvider = "offsets")
  public void refusedInstructionsAreLeftOut(boolean givesOffset) {
    List<String> free = series(subject -> Optional.empty());
    assertThat(free).filteredOn(text -> LACKED.matcher(text).find()).hasSizeGreaterThan(3);
    try (Builder builder = new Builder(Duration.ofMinutes(1))) {
      List<String> kept = series(new SideAcceptor(List.of(lacking(givesOffset)), builder));
      assertThat(kept).noneMatch(text -> LACKED.matcher(text).find());
      // Draws were mended, and not just replaced by others that happen to pass.
      assertThat(kept.stream().map(GenerateTest::launch))
          .containsAnyElementsOf(
              free.stream()
                  .filter(text -> LACKED.matcher(text).find())
                  .map(GenerateTest::launch)
                  .toList());
    }
  }

  @Test
  public void aSideThatAcceptsNothingIsQuoted() throws Exception {
    Adapter adapter = Adapter.create();
    adapter.write("tweak.py", "reply = {'id': request['id'], 'unsupported': 'no compute yet'}");
    Path out = adapter.folder().resolve("random");
    assertThat(
            Invocation.of(
                    "generate", "--head", adapter.side(), "--count", 1, "--length", 1, "--out", out)
                .exits(2)
                .err())
        .contains("draws of a program were refused", "no compute yet");
    assertThat(out.resolve("random-1-00000.case.yaml")).doesNotExist();
  }
}
