package dev.gpudiff.ci.fault;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * The cases that have caught faults, which are the likeliest to catch those in the lines nearby.
 */
final class Leads {
  private static final Pattern PLACE = Pattern.compile("(?m)^(\\S+):(\\d+)#");
  private static final Pattern CATCH = Pattern.compile(PLACE + ".* \\| caught: .* \\| (.+)$");

  private final Map<String, List<Lead>> byFile = new HashMap<>();

  private record Lead(int line, String name) {}

  /** Notes the catches among some lines of output. */
  synchronized void read(String output) {
    CATCH
        .matcher(output)
        .results()
        .forEach(
            found ->
                byFile
                    .computeIfAbsent(found.group(1), file -> new ArrayList<>())
                    .add(new Lead(Integer.parseInt(found.group(2)), found.group(3))));
  }

  /** Returns the names of the cases that caught faults in the same file, the nearest first. */
  synchronized List<String> near(Site site) {
    MatchResult place = PLACE.matcher(site.place()).results().findFirst().orElseThrow();
    int line = Integer.parseInt(place.group(2));
    return byFile.getOrDefault(place.group(1), List.of()).stream()
        .sorted(Comparator.comparingInt(lead -> Math.abs(lead.line - line)))
        .map(Lead::name)
        .distinct()
        .toList();
  }
}
