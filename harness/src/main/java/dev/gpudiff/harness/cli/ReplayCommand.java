package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.Discovery;
import dev.gpudiff.harness.host.UserCache;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.triage.Reading;
import dev.gpudiff.harness.triage.export.Fault;
import dev.gpudiff.harness.triage.export.JobFile;
import dev.gpudiff.harness.triage.export.Retrial;
import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.RunResults;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The test behind the script for spirv-reduce. */
@Command(
    name = "replay",
    description =
        "Run a module on an export's buffers, and exit 0 if the exported fault is there, 1 if it is not, and 3 if a device cannot run the module.")
final class ReplayCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "DIR", description = "A folder that export wrote.")
  private Path folder = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "MODULE",
      description =
          "A SPIR-V file (default: the exported one). With -, each line of standard input names"
              + " one, and gets a line that starts with 'yes', 'no' or 'could not test'.")
  private @Nullable String module;

  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();
  @Mixin private DispatchOptions dispatchOptions = new DispatchOptions();

  @Option(
      names = "--witness",
      paramLabel = "GLOB",
      description =
          "A device on which the module must be right. A wrong value or a hang needs one.")
  private @Nullable String witness;

  @Option(
      names = "--witness-driver",
      paramLabel = "MANIFEST",
      description = "Look for the witness in this driver, not in the system's; repeatable.")
  private List<String> witnessDrivers = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    JobFile file = JobFile.read(folder);
    Fault fault =
        file.fault()
            .orElseThrow(
                () -> new InputException(folder + " is the export of a case that did not fail"));
    if (fault.needsWitness() && witness == null) {
      throw new InputException(
          "a module could have this outcome with no driver at fault; name a second device with --witness");
    }
    int repeat = dispatchOptions.repeat();
    DeviceOptions options = dispatchOptions.deviceOptions();
    try (DeviceSet failing = deviceChoice.open(options, this::notice);
        DeviceSet right = openWitness(options)) {
      Optional<Device> device =
          failing.devices().stream()
              .min(Comparator.comparing(each -> each.info().kind() != DeviceInfo.Kind.SIMULATED));
      int exitCode = ExitCode.COULD_NOT_TEST;
      if (device.isPresent() && right.problems().isEmpty()) {
        exitCode =
            answerAll(
                file.job(),
                new Retrial(fault, device.get(), right.devices().stream().findFirst(), repeat));
      }
      List<RunResults.Problem> problems =
          Stream.of(failing, right).flatMap(set -> set.allProblems().stream()).toList();
      problems.forEach(problem -> notice("gpudiff: " + problem));
      return problems.isEmpty() || exitCode == ExitCode.OK ? exitCode : ExitCode.COULD_NOT_TEST;
    }
  }

  private DeviceSet openWitness(DeviceOptions options) {
    return witness == null
        ? new DeviceSet(List.of(), List.of(), options)
        : Discovery.openNamed(
            witnessDrivers, List.of(witness), options, UserCache.locate(), this::notice);
  }

  private int answerAll(Job job, Retrial retrial) throws IOException {
    if (!"-".equals(module)) {
      return answer(module == null ? job : job.withModule(read(module)), retrial);
    }
    BufferedReader names =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    int exitCode = ExitCode.OK;
    for (String name = names.readLine(); name != null; name = names.readLine()) {
      if (answer(job.withModule(read(name)), retrial) == ExitCode.COULD_NOT_TEST) {
        exitCode = ExitCode.COULD_NOT_TEST;
      }
    }
    notice(retrial.dispatches() + " dispatches");
    return exitCode;
  }

  private int answer(Job job, Retrial retrial) {
    Reading reading = retrial.read(job);
    return switch (reading.kind()) {
      case BAD -> answer("yes: " + reading.detail(), ExitCode.OK);
      case GOOD -> answer("no: " + reading.detail(), ExitCode.FAILED);
      case SKIPPED -> answer("could not test: " + reading.detail(), ExitCode.COULD_NOT_TEST);
    };
  }

  private int answer(String line, int exitCode) {
    print(line);
    return exitCode;
  }

  private static int[] read(String file) {
    return Dwords.fromBytes(InputFiles.bytes(Path.of(file)));
  }
}
