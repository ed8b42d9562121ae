package dev.gpudiff.cases;

/** The most that a case may ask of the guest. */
public final class Limits {
  public static final int WORKGROUP_LANES = 1024;
  public static final int LDS_BYTES = 65536;
  public static final int SCRATCH_BYTES_PER_LANE = 256 << 10;
  public static final int USER_SGPRS = 32;

  /** What every Vulkan device can dispatch. */
  public static final int GROUPS_ALONG_AN_AXIS = 65535;

  public static final int GROUPS = 1 << 20;
  public static final int REGIONS = 4096;
  public static final int PARTS = 4096;
  public static final int CODE_BYTES = 64 << 20;

  /** Holds apart for the data regions, for scratch and for a loaded code object. */
  public static final int MEMORY_BYTES = 256 << 20;

  /** A dumped request, once its base64 is decoded. */
  public static final int REQUEST_BYTES = 16 << 20;

  public static final int REQUEST_CODE_WORDS = 1 << 20;
  public static final int REQUEST_REGIONS = 1 << 16;

  private Limits() {}
}
