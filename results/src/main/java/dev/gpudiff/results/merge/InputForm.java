package dev.gpudiff.results.merge;

import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/** What a file that is given to a merge holds. */
public enum InputForm {
  RESULT_FILE,
  /** One comment, or several end to end. */
  TEXT,
  /** Any other JSON, such as GitHub's list of a pull request's comments. */
  OTHER_JSON;

  private static final Set<String> RESULT_KEYS = Set.of("selection", "results");

  /** Goes by the name first: what a comment holds must never make it a result file. */
  public static InputForm of(Path file) throws IOException {
    String name = file.getFileName().toString().toLowerCase(Locale.ROOT);
    if (!name.endsWith(".json")) {
      return TEXT;
    }
    if (name.equals("results.json")) {
      return RESULT_FILE;
    }
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = JsonMapper.shared().createParser(in)) {
      if (parser.nextToken() == JsonToken.START_OBJECT) {
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
          if (key.equals("gpudiff")) {
            return TEXT;
          }
          if (RESULT_KEYS.contains(key)) {
            return RESULT_FILE;
          }
          parser.nextToken();
          parser.skipChildren();
        }
      }
      return OTHER_JSON;
    } catch (JacksonException e) {
      return OTHER_JSON; // Reading it says what is wrong.
    }
  }

  /** Returns every {@code body} in JSON, at any depth and in any number of pages end to end. */
  public static List<String> commentsIn(String json) throws IOException {
    if (json.isBlank()) {
      throw new IOException("the file is empty");
    }
    List<String> bodies = new ArrayList<>();
    try (JsonParser parser = JsonMapper.shared().createParser(json)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token == JsonToken.VALUE_STRING && "body".equals(parser.currentName())) {
          bodies.add(parser.getString());
        }
      }
      return bodies;
    } catch (JacksonException e) {
      throw new IOException("not JSON: " + ResultsJson.complaint(e), e);
    }
  }
}
