package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceOptions;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.side.RecompilerSide;
import dev.gpudiff.harness.side.SideFailure;
import dev.gpudiff.harness.side.StandardProfiles;
import dev.gpudiff.harness.side.pair.InputListing;
import dev.gpudiff.harness.side.pair.ModulePair;
import dev.gpudiff.harness.side.pair.ModulePairs;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.results.ExitCode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints what the sides make of one case. */
@Command(
    name = "show",
    description =
        "Print a case's guest listing, head's IR, rewrites and SPIR-V, and how base's SPIR-V differs."
            + " With none of the first five options, print all five. For spv: sides, print the sets of inputs, the SPIR-V and its difference.")
final class ShowCommand extends Subcommand {
  private static final String EVERY_PASS = "all";

  @Mixin private CaseChoice caseChoice = new CaseChoice();

  @Option(names = "--guest", description = "Print the guest listing.")
  private boolean guest;

  @Option(
      names = "--ir",
      arity = "0..1",
      paramLabel = "PASS",
      description = "Print head's IR after a pass, or after 'all' of them (default: the last).")
  private @Nullable String pass;

  @Option(
      names = "--rewrites",
      description = "Print head's rewrites in order, each with its rule and guest address.")
  private boolean rewrites;

  @Option(names = "--spirv", description = "Print head's SPIR-V.")
  private boolean spirv;

  @Option(names = "--diff", description = "Print the difference between the sides' SPIR-V.")
  private boolean diff;

  @Option(
      names = "--request",
      description = "Print only the request that an exec: side would get, with guest memory.")
  private boolean request;

  @Option(
      names = "--subgroup",
      paramLabel = "N",
      description = "Recompile for the standard profile with subgroups of N (default: 32).")
  private @Nullable Integer subgroup;

  @Mixin private SideOptions sideOptions = new SideOptions();
  @Mixin private DeviceChoice deviceChoice = new DeviceChoice();

  @Override
  public Integer call() {
    Optional<ModulePairs> pairs = sideOptions.modulePairs();
    if (pairs.isPresent()) {
      show(caseChoice.among(pairs.get()));
      return ExitCode.OK;
    }
    Case subject = caseChoice.load();
    Optional<DeviceProfile> profile = profile();
    if (profile.isEmpty()) {
      return ExitCode.COULD_NOT_TEST;
    }
    if (subject.isPrivate()) {
      notice("The case is private, and this output holds its code.");
    }
    if (request) {
      Question question = new Question(1, RecompilerSide.request(subject, profile.get()), false);
      printDocument(question.line(Optional.of(subject.memory().bytes())));
      return ExitCode.OK;
    }
    try {
      show(subject, sideOptions.base(), sideOptions.head(), profile.get());
      return ExitCode.OK;
    } catch (SideFailure e) {
      throw new CannotTestException(subject.name() + ": " + e.getMessage());
    }
  }

  private void show(
      Case subject, RecompilerSide baseSide, RecompilerSide headSide, DeviceProfile profile) {
    boolean everything = !guest && pass == null && !rewrites && !spirv && !diff;
    if (guest || everything) {
      section("guest", GuestListing.of(subject.program()));
    }
    Recompilation head = headSide.recompile(subject, profile);
    if (pass != null || everything && head instanceof Recompilation.Compiled) {
      showIr(headSide.listings(subject, profile));
    }
    if (rewrites || everything) {
      section("rewrites of " + headSide.info().name(), RewriteListing.of(head));
    }
    if (spirv || everything) {
      section("SPIR-V of " + headSide.info().name(), SpirvListing.of(head));
    }
    if (diff || everything) {
      section(
          "SPIR-V from " + baseSide.info().name() + " to " + headSide.info().name(),
          SpirvListing.difference(baseSide.recompile(subject, profile), head));
    }
  }

  private void show(ModulePair pair) {
    if (guest
        || pass != null
        || rewrites
        || request
        || subgroup != null
        || deviceChoice.isGiven()) {
      throw new InputException(
          "spv: sides have no recompiler, so of these options only --spirv and --diff apply");
    }
    boolean everything = !spirv && !diff;
    List<String> missing = List.of("; there is no such file");
    List<String> head = pair.headFile().map(SpirvListing::of).orElse(missing);
    if (everything) {
      section("inputs of " + pair.name(), InputListing.of(pair));
    }
    if (spirv || everything) {
      section("SPIR-V of head", head);
    }
    if (diff || everything) {
      section(
          "SPIR-V from base to head",
          SpirvListing.difference(
              "base", pair.baseFile().map(SpirvListing::of).orElse(missing), "head", head));
    }
  }

  private Optional<DeviceProfile> profile() {
    if (!deviceChoice.isGiven()) {
      int size = Objects.requireNonNullElse(subgroup, 32);
      return Optional.of(
          StandardProfiles.ALL.stream()
              .filter(profile -> profile.subgroupSize() == size)
              .findFirst()
              .orElseThrow(
                  () -> new InputException("--subgroup " + size + ": give 4, 8, 16, 32 or 64")));
    }
    if (subgroup != null) {
      throw new InputException("a device has its own subgroup size, so leave out --subgroup");
    }
    try (DeviceSet set = deviceChoice.open(DeviceOptions.DEFAULTS, this::notice)) {
      set.problems().forEach(problem -> notice("gpudiff: " + problem));
      return set.devices().stream().findFirst().map(Device::profile);
    }
  }

  private void showIr(Map<String, String> listings) {
    List<String> passes = List.copyOf(listings.keySet());
    if (passes.isEmpty()) {
      section("IR", List.of("; head has no IR for this case"));
      return;
    }
    String wanted = pass == null || pass.isEmpty() ? passes.get(passes.size() - 1) : pass;
    if (!wanted.equals(EVERY_PASS) && !passes.contains(wanted)) {
      throw new InputException(
          "--ir " + wanted + ": head has no such pass; it has " + String.join(", ", passes));
    }
    listings.forEach(
        (each, text) -> {
          if (wanted.equals(EVERY_PASS) || wanted.equals(each)) {
            section("IR after " + each, text.lines().toList());
          }
        });
  }

  private void section(String title, List<String> lines) {
    print("; ---- " + title);
    printDocument(String.join(System.lineSeparator(), lines));
  }
}
