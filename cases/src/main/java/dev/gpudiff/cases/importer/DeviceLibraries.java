package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.Digest;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.InputFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** ROCm's bitcode libraries, which hold OpenCL's built-in functions. */
record DeviceLibraries(Path folder) {
  /** The variable by which clang itself finds them. */
  private static final String VARIABLE = "HIP_DEVICE_LIB_PATH";

  private static final List<String> USUAL_FOLDERS =
      List.of(
          "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode",
          "/usr/lib/aarch64-linux-gnu/amdgcn/bitcode",
          "/usr/lib/llvm-19/lib/clang/19/amdgcn/bitcode",
          "/usr/lib/llvm-17/lib/clang/17/amdgcn/bitcode",
          "/opt/rocm/amdgcn/bitcode");

  static DeviceLibraries find() {
    return Stream.concat(Stream.ofNullable(System.getenv(VARIABLE)), USUAL_FOLDERS.stream())
        .map(folder -> Path.of(folder).toAbsolutePath())
        .filter(folder -> Files.exists(folder.resolve("opencl.bc")))
        .findFirst()
        .map(DeviceLibraries::new)
        .orElseThrow(
            () ->
                new InputException(
                    "found no opencl.bc; install ROCm's device libraries (Debian: rocm-device-libs), or set "
                        + VARIABLE
                        + " to its folder"));
  }

  /** Returns the libraries to link; some of them are switches that follow the build options. */
  List<Path> select(int waveSize, List<String> options) {
    boolean relaxed = options.contains("-cl-fast-relaxed-math");
    return Stream.of(
            "opencl",
            "ocml",
            "ockl",
            "oclc_isa_version_1030",
            "oclc_abi_version_400",
            "oclc_correctly_rounded_sqrt_on",
            control("wavefrontsize64", waveSize == 64),
            control("daz_opt", options.contains("-cl-denorms-are-zero")),
            control("finite_only", relaxed || options.contains("-cl-finite-math-only")),
            control("unsafe_math", relaxed || options.contains("-cl-unsafe-math-optimizations")))
        .map(name -> folder.resolve(name + ".bc"))
        .toList();
  }

  String hash() {
    Digest digest = new Digest();
    select(32, List.of()).forEach(library -> digest.add(InputFiles.bytes(library)));
    return digest.hex();
  }

  private static String control(String name, boolean on) {
    return "oclc_" + name + (on ? "_on" : "_off");
  }
}
