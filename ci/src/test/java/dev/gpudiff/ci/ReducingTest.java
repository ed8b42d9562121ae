package dev.gpudiff.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.generate.Generator;
import dev.gpudiff.cases.generate.Theme;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.harness.triage.export.JobFile;
import dev.gpudiff.harness.triage.export.Retrial;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.spirv.SpirvTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** {@code generate}, {@code reduce}, {@code export} and {@code replay}, as users run them. */
public class ReducingTest {
  private static final List<Object> AMD_DEVICE =
      List.of("--device", "simulated:amd-windows", "--timeout", 120);
  private static final List<Object> LOST_REPAIR =
      List.of("--base", "builtin", "--head", "builtin:-keep-multiply-factors");
  private static final String MULTIPLY =
      """
        v_and_b32 v20, 0xffff, v4
        v_and_b32 v21, 0xffff, v5
        v_mov_b32 v22, 0
        v_mul_lo_u16 v22, v20, v21
        v_add_nc_u32 v12, v22, v12
      """;

  private Path folder = Path.of("");

  @BeforeClass
  void makeFolder() throws IOException {
    folder = Invocation.folder();
  }

  @Test
  public void aShortSeededRunIsRightOnBothDrivers() {
    Path cases = folder.resolve("random");
    Invocation.of("generate", "--seed", 8, "--count", 8, "--out", cases).exits(0);
    Invocation run =
        Invocation.of(
            "run", cases, "--device", "lavapipe", "--device", "swiftshader", "--timeout", 120);
    assertThat(run.exits(0).lastLine()).isEqualTo("16 passed, 0 failed, 0 skipped");
  }

  @Test
  public void steeredProgramsAllMeetTheirRule() {
    Path cases = folder.resolve("steered");
    String rule = "known-bits/shift-pair";
    Invocation.of("generate", "--count", 4, "--length", 8, "--change", rule, "--out", cases)
        .exits(0);
    assertThat(Invocation.of("run", cases, "--change", rule, "--expect-identical").exits(1).out())
        .contains("differed between the sides in 4 of 4 cases");
    assertThat(Invocation.of("generate", "--change", "known-bit", "--out", cases).exits(2).err())
        .contains("did you mean 'known-bits'");
  }

  @Test
  public void theAmdFailureInFiveHundredInstructionsReducesToAtMostTen() throws IOException {
    String program = new Generator(7, 490).focusedOn(List.of(Theme.INTEGERS)).generate(40).text();
    int middle = program.indexOf('\n', program.length() / 2) + 1;
    Path buried =
        Files.writeString(
            folder.resolve("buried.case.yaml"),
            program.substring(0, middle) + MULTIPLY + program.substring(middle));
    String out = onAmd("reduce", buried, "--out", folder).exits(0).out();
    assertThat(out)
        .containsPattern("Reducing on simulated:amd-windows: 5\\d\\d instructions")
        .containsPattern("Reduced to (\\d|10) instructions");
    assertThat(folder.resolve("buried-reduced.case.yaml"))
        .content()
        .contains("mul_lo_u16", "Quirk: amd-mul-lo-u16");
  }

  @Test
  public void anExportsTestHoldsOnlyWhileItsFaultIsThere() throws IOException {
    Path export = folder.resolve("export");
    onAmd("export", "changes/mul-lo-u16/masked-factors", "--device", "swiftshader", "--out", export)
        .exits(0);
    assertThat(export.resolve("bug.md"))
        .content()
        .containsPattern("0x00000001 +0xfffe0001")
        .contains("This device is simulated");
    assertThat(export.resolve("repro.amber"))
        .content()
        .startsWith("#!amber")
        .contains("EQ 0x00000001 # was 0xfffe0001");
    assertThat(export.resolve("interesting.sh"))
        .isExecutable()
        .content()
        .contains("--witness swiftshader");
    assertThat(List.of("bug.md", "job.yaml", "repro.amber", "interesting.sh"))
        .allSatisfy(
            name ->
                assertThat(export.resolve(name))
                    .content()
                    .doesNotContain(System.getProperty("java.home"), "/target/", ".jar"));
    Scripts.run(new ProcessBuilder("./interesting.sh", "shader.spv").directory(export.toFile()))
        .exits(0);

    String listing =
        SpirvTools.disassemble(Dwords.fromBytes(Files.readAllBytes(export.resolve("shader.spv"))));
    JobFile file = JobFile.read(export);
    try (DeviceSet set =
        Discovery.open(
            List.of(),
            List.of("simulated:amd-windows", "swiftshader"),
            DeviceOptions.DEFAULTS.withTimeout(Duration.ofMinutes(2)),
            UserCache.locate(),
            notice -> {})) {
      Map<Boolean, List<Device>> bySimulation =
          set.devices().stream()
              .collect(
                  Collectors.partitioningBy(
                      each -> each.info().kind() == DeviceInfo.Kind.SIMULATED));
      Retrial retrial =
          new Retrial(
              file.fault().orElseThrow(),
              bySimulation.get(true).get(0),
              bySimulation.get(false).stream().findFirst(),
              1);
      Function<String, Optional<String>> absence =
          text ->
              Optional.of(retrial.read(file.job().withModule(SpirvTools.assemble(text))))
                  .filter(reading -> reading.kind() == Reading.Kind.GOOD)
                  .map(Reading::detail);
      assertThat(absence.apply(listing)).isEmpty();
      String writesNothing = listing.replaceAll("(?m)^ +OpStore .*$", "");
      String isWrongItself =
          listing.replaceFirst(
              "(?s)(OpIMul.*?)OpBitwiseAnd (\\S+) (\\S+) %uint_65535", "$1OpBitwiseOr $2 $3 $3");
      assertThat(absence.apply(writesNothing))
          .contains("swiftshader does not give the right outcome");
      assertThat(absence.apply(isWrongItself))
          .contains("swiftshader does not give the right outcome");
    }
    assertThat(Invocation.of("replay", export).exits(2).err()).contains("--witness");
  }

  @Test(dependsOnMethods = "anExportsTestHoldsOnlyWhileItsFaultIsThere")
  public void aDamagedJobFileIsReadOrRefusedByName() throws IOException {
    Path export = folder.resolve("export");
    String text = Files.readString(export.resolve("job.yaml"));
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 200; round++) {
      int at = random.nextInt(text.length());
      String junk = List.of("", "-1", "99999999999", "[", "x", ": ", "\n").get(random.nextInt(7));
      Files.writeString(
          export.resolve("job.yaml"),
          text.substring(0, at)
              + junk
              + text.substring(Math.min(text.length(), at + random.nextInt(4))));
      try {
        JobFile.read(export);
      } catch (InputException e) {
        assertThat(e).hasMessageContaining(export.toString());
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  public void aPrivateCaseIsExportedOnlyOnRequest() throws IOException {
    Path secret =
        Files.writeString(folder.resolve("secret.case.yaml"), "private: true\ncode: s_endpgm\n");
    assertThat(Invocation.of("export", secret, "--out", folder.resolve("secret")).exits(2).err())
        .contains("--disclose");
    assertThat(folder.resolve("secret")).doesNotExist();
  }

  private static Invocation onAmd(Object... arguments) {
    return Invocation.of(
        Stream.of(List.of(arguments), LOST_REPAIR, AMD_DEVICE).flatMap(List::stream).toArray());
  }
}
