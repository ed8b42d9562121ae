package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.importer.PiglitSection.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** How a piglit program is built, taking the guest for the OpenCL device that ROCm makes of it. */
record PiglitBuild(String source, List<String> options, Path folder) {
  private static final String PLATFORM = "AMD Accelerated Parallel Processing";
  private static final String DEVICE = "gfx1030";
  private static final int USUAL_VERSION = 12;
  private static final int NEWEST_VERSION = 20;
  private static final Pattern EXTENSIONS =
      Pattern.compile(
          "cl_khr_(fp16|fp64|icd|byte_addressable_store|subgroups"
              + "|(global_int32|local_int32|int64)_(base|extended)_atomics)|cl_amd_media_ops2?");

  /** What OpenCL defines. Any other option would hand a test file the compiler's whole power. */
  private static final Pattern OPTION = Pattern.compile("-[DI].+|-cl-[\\w=.-]+|-w|-Werror|-g");

  /** Returns the build, or throws {@link NotImported} if the guest is not the device for it. */
  static PiglitBuild of(PiglitFile file) {
    PiglitSection config = file.config();
    if (config.flag("expect_build_fail")) {
      throw new NotImported("it is meant not to build");
    }
    config.find("platform_regex").ifPresent(regex -> requireMatch(regex, PLATFORM));
    config.find("device_regex").ifPresent(regex -> requireMatch(regex, DEVICE));
    config.find("require_platform_extensions").ifPresent(PiglitBuild::requireExtensions);
    config.find("require_device_extensions").ifPresent(PiglitBuild::requireExtensions);
    List<String> options = new ArrayList<>(List.of(standard(config)));
    config.find("build_options").ifPresent(setting -> options.addAll(options(setting)));
    return new PiglitBuild(
        LibraryRepairs.applyTo(file.source()), options, file.path().resolveSibling(""));
  }

  /** Returns whether the program can tell how its lanes are cut into workgroups. */
  boolean seesWorkgroups() {
    return Pattern.compile("local|group|barrier")
        .matcher(source.replaceAll("(?s)/\\*.*?\\*/", ""))
        .find();
  }

  private static String standard(PiglitSection config) {
    long least = config.find("clc_version_min").map(Setting::number).orElse(0L);
    long most =
        config
            .find("clc_version_max")
            .map(Setting::number)
            .filter(given -> given != 0)
            .orElse((long) NEWEST_VERSION);
    if (least > NEWEST_VERSION) {
      throw new NotImported("it needs an OpenCL C after 2.0");
    }
    long version = Math.max(least, Math.min(most, USUAL_VERSION));
    return "-cl-std=CL" + version / 10 + "." + version % 10;
  }

  private static List<String> options(Setting setting) {
    List<String> options = new ArrayList<>();
    for (Iterator<String> words = setting.words().iterator(); words.hasNext(); ) {
      String word = words.next();
      String option = word.matches("-[DI]") && words.hasNext() ? word + words.next() : word;
      if (!OPTION.matcher(option).matches()) {
        throw setting.error("'" + option + "' is not one of OpenCL's build options");
      }
      options.add(option);
    }
    return options;
  }

  private static void requireMatch(Setting regex, String name) {
    try {
      if (!Pattern.compile(regex.value()).matcher(name).find()) {
        throw new NotImported("its " + regex.key() + " does not match " + name);
      }
    } catch (PatternSyntaxException e) {
      throw regex.error(regex.key() + " is not a regular expression: " + e.getDescription());
    }
  }

  private static void requireExtensions(Setting setting) {
    for (String extension : setting.words()) {
      if (!EXTENSIONS.matcher(extension).matches()) {
        throw new NotImported("it needs " + extension);
      }
    }
  }
}
