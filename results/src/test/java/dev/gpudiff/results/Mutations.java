package dev.gpudiff.results;

import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Damages text in seeded ways, most of which leave JSON well formed. */
public final class Mutations {
  private static final Pattern SCALAR =
      Pattern.compile("(?<=[:\\[,])\\s*(\"[^\"]*\"(?!\\s*:)|-?[\\d.]+|true|false)");
  private static final List<String> VALUES =
      List.of(
          "null",
          "0",
          "-1",
          "3",
          "1000000",
          "2147483647",
          "-2147483648",
          "1e999",
          "99999999999999999999",
          "\"\"",
          "\"same\"",
          "\"none\"",
          "\"\\ud800\"",
          "\"a b c\"",
          "true",
          "[]",
          "{}",
          "[null]",
          "[".repeat(2000));

  private Mutations() {}

  public static String of(String text, Random random) {
    int at = random.nextInt(text.length());
    int end = Math.min(text.length(), at + 1 + random.nextInt(40));
    List<MatchResult> scalars = SCALAR.matcher(text).results().toList();
    return switch (random.nextInt(scalars.isEmpty() ? 4 : 12)) {
      case 0 -> text.substring(0, at);
      case 1 -> text.substring(0, at) + text.substring(end);
      case 2 -> text.substring(0, end) + text.substring(at);
      case 3 -> text.substring(0, at) + (char) random.nextInt(256) + text.substring(at + 1);
      default -> {
        MatchResult scalar = scalars.get(random.nextInt(scalars.size()));
        yield text.substring(0, scalar.start())
            + VALUES.get(random.nextInt(VALUES.size()))
            + text.substring(scalar.end());
      }
    };
  }
}
