package dev.gpudiff.cases.object;

/**
 * A place in a kernel's argument segment.
 *
 * @param kind the metadata's value kind, such as {@code by_value} or {@code hidden_grid_dims}
 * @param typeName its type in the source, or empty if the compiler did not say
 * @param pointeeAlignment what local memory that it points to must be aligned to
 */
public record Parameter(String kind, String typeName, int offset, int size, int pointeeAlignment) {
  static Parameter read(Metadata metadata, int segmentBytes) {
    int offset = metadata.integer(".offset", 0, segmentBytes);
    return new Parameter(
        metadata.text(".value_kind"),
        metadata.has(".type_name") ? metadata.text(".type_name") : "",
        offset,
        metadata.integer(".size", 1, segmentBytes - offset),
        metadata.has(".pointee_align") ? metadata.integer(".pointee_align", 1, 1 << 16) : 16);
  }

  /** Returns whether the runtime passes it, unseen in the source. */
  public boolean isHidden() {
    return kind.startsWith("hidden_");
  }

  /** Returns whether it points to global or constant memory. */
  public boolean isBuffer() {
    return kind.equals("global_buffer");
  }

  /** Returns whether it points to LDS that the dispatch allocates. */
  public boolean isLocal() {
    return kind.equals("dynamic_shared_pointer");
  }

  /** Returns whether it is a scalar, a vector or a struct. */
  public boolean isValue() {
    return kind.equals("by_value");
  }

  /** Returns whether it is known to be a float or a vector of them. */
  public boolean isFloat() {
    return typeName.matches("(half|float|double)[0-9]*");
  }

  @Override
  public String toString() {
    return typeName.isEmpty()
        ? kind + " of " + size + " bytes"
        : typeName.replaceAll("\\p{Cntrl}", "?");
  }
}
