package dev.gpudiff.results.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.gpudiff.results.RunResults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes and reads {@code results.json}. */
public final class ResultsJson {
  private static final JsonMapper MAPPER =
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
    try (InputStream in = Files.newInputStream(file)) {
      JsonNode tree = MAPPER.readTree(in);
      JsonNode format = tree.path("format");
      if (!format.isInt()) {
        throw new IOException(file + ": not a result file: it has no format number");
      }
      if (format.intValue() != version) {
        throw new IOException(
            file + ": has format " + format + ", and this gpudiff reads " + version);
      }
      return MAPPER.treeToValue(tree, type);
    } catch (JacksonException e) {
      throw new IOException(file + ": not a result file: " + e.getOriginalMessage(), e);
    }
  }

  /** Returns records, lists and maps as JSON, in the style of the result file. */
  public static String toJson(Object value) {
    return MAPPER.writeValueAsString(value);
  }
}
