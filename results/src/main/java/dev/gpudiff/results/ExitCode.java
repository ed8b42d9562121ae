package dev.gpudiff.results;

/** The process's exit codes. */
public final class ExitCode {
  /** No case failed. */
  public static final int OK = 0;

  /** A case failed. This outranks {@link #COULD_NOT_TEST}. */
  public static final int FAILED = 1;

  /** Bad usage or input. */
  public static final int BAD_INPUT = 2;

  /** A device or a required driver is missing, or nothing was compared. */
  public static final int COULD_NOT_TEST = 3;

  private ExitCode() {}
}
