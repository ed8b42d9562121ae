package dev.gpudiff.recompiler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Assembler;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.DeviceProfile.Feature;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.ir.Listing;
import dev.gpudiff.recompiler.ir.Verifier;
import dev.gpudiff.spirv.SpirvTools;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/**
 * Holds the shape of what each {@code NAME.s} becomes, in {@code NAME.ir} and {@code NAME.spvasm}.
 * What it means is for other tests.
 *
 * <p>A program starts with a buffer of 64 dwords in {@code s[0:3]}, its address in {@code s[4:5]},
 * a number in {@code s6} and the local id in {@code v0}. A line such as {@code ; wave: 64} changes
 * one of the {@link #DEFAULTS}.
 */
public class GoldenTest {
  private static final Path FOLDER = Path.of("src/test/golden");
  private static final Map<String, String> DEFAULTS =
      Map.of("wave", "32", "lanes", "32", "subgroup", "32", "lds", "0", "optimize", "true");
  private static final Pattern SETTING = Pattern.compile("(?m)^; ([a-z]+): (\\w+)$");
  private static final Pattern ID = Pattern.compile("(%|_struct_)\\d+ *");

  private static final int ADDRESS = 0x10000;
  private static final int STRIDE_OF_4 = 4 << 16;
  private static final int STRUCTURED_DWORDS = 0x01016fac;
  private static final List<Integer> USER_DATA =
      List.of(ADDRESS, STRIDE_OF_4, 64, STRUCTURED_DWORDS, ADDRESS, 0, 9);

  @DataProvider
  Object[] programs() throws IOException {
    // By every file's name, so that a listing whose program is gone fails too.
    try (Stream<Path> files = Files.list(FOLDER)) {
      Object[] names =
          files
              .map(file -> file.getFileName().toString().replaceFirst("\\.\\w+$", ""))
              .distinct()
              .sorted()
              .toArray();
      assertThat(names).isNotEmpty();
      return names;
    }
  }

  @Test(dataProvider = "programs")
  public void aProgramBecomesWhatItsFilesHold(String name) throws IOException {
    String source = Files.readString(FOLDER.resolve(name + ".s"));
    Map<String, String> settings = new HashMap<>(DEFAULTS);
    SETTING.matcher(source).results().forEach(line -> settings.put(line.group(1), line.group(2)));
    assertThat(settings).containsOnlyKeys(DEFAULTS.keySet());
    Switches switches =
        Boolean.parseBoolean(settings.get("optimize")) ? Switches.defaults() : Switches.none();

    List<String> listings = new ArrayList<>();
    Recompilation answer =
        new Recompiler(switches)
            .recompile(
                request(source, settings),
                (pass, graph) -> {
                  Verifier.verify(graph);
                  listings.add("; After " + pass + "\n" + Listing.of(graph));
                });
    assertThat(answer).isInstanceOf(Recompilation.Compiled.class);
    int[] module = ((Recompilation.Compiled) answer).spirv();
    assertThat(SpirvTools.validate(module)).isEmpty();

    hold(name + ".ir", listings.get(0) + "\n" + listings.get(listings.size() - 1));
    // The header's comments and the indentation are the disassembler's own.
    hold(name + ".spvasm", SpirvTools.disassemble(module).replaceAll("(?m)^(;.*\\R| +)", ""));
  }

  private static Request request(String source, Map<String, String> settings) {
    int wave = number(settings, "wave");
    int[] words = new Assembler(Arch.GFX1030, wave).assemble(source);
    Program program =
        new Program(
            new Code(Arch.GFX1030, words, 0x1000, 0, List.of()),
            wave,
            new Dim3(number(settings, "lanes"), 1, 1),
            8,
            number(settings, "lds"),
            Scratch.NONE,
            new EntryState(USER_DATA, List.of(), 1, FloatMode.DEFAULT));
    DeviceProfile device =
        new DeviceProfile(
            number(settings, "subgroup"),
            1024,
            32768,
            EnumSet.of(Feature.SUBGROUP_EXCHANGE, Feature.NEAREST_EVEN_ADD_MULTIPLY));
    return new Request(program, new Dim3(1, 1, 1), List.of(new GuestRange(ADDRESS, 256)), device);
  }

  private static int number(Map<String, String> settings, String key) {
    return Integer.parseInt(Objects.requireNonNull(settings.get(key)));
  }

  private static void hold(String name, String actual) throws IOException {
    Path file = FOLDER.resolve(name);
    if (Boolean.getBoolean("gpudiff.refresh")) {
      Files.writeString(file, actual);
    }
    String advice = file + "; if the change is meant, run this test with -Dgpudiff.refresh=true";
    assertThat(file).as(advice).exists();
    // One instruction more renumbers all after it, so the first difference shown is without ids.
    assertThat(new ByteArrayInputStream(withoutIds(actual).getBytes(UTF_8)))
        .as(advice)
        .hasContent(withoutIds(Files.readString(file)));
    assertThat(new ByteArrayInputStream(actual.getBytes(UTF_8)))
        .as(advice)
        .hasContent(Files.readString(file));
  }

  private static String withoutIds(String listing) {
    return ID.matcher(listing).replaceAll("% ").replaceAll(" +;", " ;");
  }
}
