package dev.gpudiff.results;

/** The kind of machine that a run was made on. It names no host. */
public record Platform(String os, String architecture) {
  /** Stands for a platform that a result file does not give. */
  public static final Platform UNKNOWN = new Platform("", "");

  /** Returns the platform of this process. */
  public static Platform current() {
    String architecture = System.getProperty("os.arch");
    return new Platform(
        System.getProperty("os.name"),
        switch (architecture) {
          case "amd64", "x86_64" -> "x64";
          case "aarch64" -> "arm64";
          default -> architecture;
        });
  }

  @Override
  public String toString() {
    return (os + " " + architecture).strip();
  }
}
