package dev.gpudiff.results;

import java.util.Locale;

/** Spells constants as files and reports do. */
public final class Labels {
  private Labels() {}

  /** Returns {@code bad-case} for {@code BAD_CASE}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
