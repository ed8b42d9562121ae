package dev.gpudiff.results.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gpudiff.results.RunResults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes and reads {@code results.json}. */
public final class ResultsJson {
  private static final long MOST_GIBIBYTES = 2;

  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(
              SerializationFeature.INDENT_OUTPUT, SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          .changeDefaultPropertyInclusion(
              inclusion -> inclusion.withValueInclusion(JsonInclude.Include.NON_NULL))
          .changeDefaultNullHandling(handling -> JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  private ResultsJson() {}

  /** Replaces a file with a run's results. */
  public static void write(RunResults run, Path file) throws IOException {
    try {
      AtomicFile.write(file, out -> MAPPER.writeValue(out, run));
    } catch (JacksonException e) {
      throw new IOException(e.getOriginalMessage(), e);
    }
  }

  /**
   * Reads a run's results.
   *
   * @throws IOException with a message that names the file, if it is not a result file of this
   *     format
   */
  public static RunResults read(Path file) throws IOException {
    return read(file, RunResults.class, RunResults.FORMAT);
  }

  /** Reads any kind of result file, in one version of its format. */
  public static <T> T read(Path file, Class<T> type, int version) throws IOException {
    if (Files.size(file) > MOST_GIBIBYTES << 30) {
      throw new IOException(file + ": larger than " + MOST_GIBIBYTES + " GiB; run it in shards");
    }
    try {
      int format =
          format(file)
              .orElseThrow(
                  () -> new IOException(file + ": not a result file: it has no format number"));
      if (format != version) {
        throw new IOException(
            file + ": has format " + format + ", and this gpudiff reads " + version);
      }
      try (InputStream in = Files.newInputStream(file)) {
        return MAPPER.readValue(in, type);
      }
    } catch (JacksonException e) {
      throw new IOException(file + ": not a result file: " + complaint(e), e);
    }
  }

  /** Looks no further than it must, and builds no tree: the file may hold 100,000 results. */
  private static OptionalInt format(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = MAPPER.createParser(in)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
          if (parser.nextToken() == JsonToken.VALUE_NUMBER_INT && name.equals("format")) {
            return OptionalInt.of(parser.getIntValue());
          }
          parser.skipChildren();
        }
      }
      return OptionalInt.empty();
    }
  }

  /** Says what is wrong with JSON and where, in the file's own terms. */
  public static String complaint(JacksonException error) {
    if (String.valueOf(error.getOriginalMessage()).startsWith("Unexpected end-of-input")) {
      return "it ends too early";
    }
    String path =
        error.getPath().stream()
            .map(
                step ->
                    step.getPropertyName() == null
                        ? "[" + step.getIndex() + "]"
                        : "." + step.getPropertyName())
            .collect(Collectors.joining())
            .replaceFirst("^\\.", "");
    String what =
        error instanceof DatabindException && !path.isEmpty()
            ? path + " is missing or has a value that it cannot have"
            : String.valueOf(error.getOriginalMessage());
    TokenStreamLocation place = error.getLocation();
    return PlainText.line(what, 200)
        + (place == null || place.getLineNr() <= 1 ? "" : " (line " + place.getLineNr() + ")");
  }

  /** Returns records, lists and maps as JSON, in the style of the result file. */
  public static String toJson(Object value) {
    return MAPPER.writeValueAsString(value);
  }
}
