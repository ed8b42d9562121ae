package dev.gpudiff.harness.engine;

import dev.gpudiff.cases.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Part {@code index}, from 1, of {@code count} parts of a selection. */
public record Shard(int index, int count) {
  /** The whole selection. */
  public static final Shard WHOLE = new Shard(1, 1);

  /**
   * Reads {@code K/N}.
   *
   * @throws InputException if that is no shard
   */
  public static Shard parse(String text) {
    Matcher parts = Pattern.compile("([1-9]\\d{0,8})/([1-9]\\d{0,8})").matcher(text);
    if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
      throw new InputException("--shard " + text + ": give K/N, with K from 1 to N");
    }
    return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
  }

  /** Deals the items out in turn, so that shards take about as long as each other. */
  public <T> List<T> of(List<T> items) {
    return IntStream.range(0, items.size())
        .filter(position -> position % count == index - 1)
        .mapToObj(items::get)
        .toList();
  }
}
