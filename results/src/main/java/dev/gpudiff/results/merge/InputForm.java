package dev.gpudiff.results.merge;

import dev.gpudiff.results.Comment;
import dev.gpudiff.results.report.ResultsJson;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectReader;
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

  /**
   * Hands over every {@code body} in JSON, at any depth and in any number of pages end to end. It
   * holds one comment at a time, so no number of them makes the file too large.
   *
   * @throws IOException once the comments before the fault have been handed over
   */
  public static void readComments(Path file, BiConsumer<String, Comment> each) throws IOException {
    ObjectReader reader =
        JsonMapper.shared().reader().without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    int count = 0;
    try (InputStream in = Files.newInputStream(file);
        JsonParser parser = reader.createParser(in)) {
      JsonToken token = parser.nextToken();
      if (token == null) {
        throw new IOException("the file is empty");
      }
      for (; token != null; token = parser.nextToken()) {
        if (token == JsonToken.START_OBJECT) {
          JsonNode item = reader.readTree(parser);
          for (JsonNode comment : item.findParents("body")) {
            String place =
                file.getFileName() + ", comment " + first(comment, String.valueOf(++count), "/id");
            each.accept(
                first(comment, "", "/body"),
                new Comment(
                    first(comment, "", "/user/login", "/author/login"),
                    first(comment, place, "/html_url", "/url")));
          }
        }
      }
    } catch (JacksonException e) {
      throw new IOException("not JSON: " + ResultsJson.complaint(e), e);
    }
  }

  /** GitHub's two APIs, and its command line, have different names for a field. */
  private static String first(JsonNode node, String otherwise, String... fields) {
    return Stream.of(fields)
        .map(node::at)
        .filter(value -> value.isString() || value.isNumber())
        .map(JsonNode::asString)
        .findFirst()
        .orElse(otherwise);
  }
}
