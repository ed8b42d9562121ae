package dev.gpudiff.results.report;

import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Digest;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.databind.SerializationFeature;

/**
 * Writes {@code report.html}, which needs no other file.
 *
 * <p>Results reach the page only as JSON, which its script shows as text. The page's policy lets no
 * other script run and nothing be fetched.
 */
public final class HtmlReport {
  private static final List<String> SCRIPTS =
      List.of("elements.js", "matrix.js", "detail.js", "plots.js", "page.js");

  private HtmlReport() {}

  /** Replaces a file with the page. */
  public static void write(Conclusion conclusion, Path file) throws IOException {
    PageData data = new PageData(conclusion);
    write(
        file,
        "page.html",
        SCRIPTS,
        Map.of("summary", data.summary(), "rows", data.rows(), "details", data.details()));
  }

  /** Writes a page of the resources, with its scripts and with data by name. */
  static void write(Path file, String page, List<String> scripts, Map<String, Object> data)
      throws IOException {
    String style = resource("page.css");
    StringBuilder script = new StringBuilder("'use strict';\n");
    for (String name : scripts) {
      script.append(resource(name));
    }
    String policy =
        "default-src 'none'; base-uri 'none'; style-src %s; script-src %s"
            .formatted(source(style), source(script.toString()));
    String start = resource(page).replace("@POLICY@", policy).replace("@STYLE@", style);
    AtomicFile.write(
        file,
        out -> {
          text(out, start);
          for (Map.Entry<String, Object> each : new TreeMap<>(data).entrySet()) {
            json(out, each.getKey(), each.getValue());
          }
          text(out, "<script>" + script + "</script>\n");
        });
  }

  private static void json(OutputStream out, String id, Object value) throws IOException {
    text(out, "<script type=\"application/json\" id=\"" + id + "-data\">");
    try {
      ResultsJson.MAPPER
          .writer()
          .without(SerializationFeature.INDENT_OUTPUT)
          .without(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .writeValue(new WithoutTags(out), value);
    } catch (JacksonException e) {
      throw new IOException(e.getOriginalMessage(), e);
    }
    text(out, "</script>\n");
  }

  private static void text(OutputStream out, String text) throws IOException {
    out.write(text.getBytes(StandardCharsets.UTF_8));
  }

  private static String source(String inline) {
    return "'sha256-"
        + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Digest.of(inline)))
        + "'";
  }

  /** A browser hashes a script with its line ends made LF, whatever a checkout made of them. */
  private static String resource(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    }
  }

  /** In JSON that sign stands only in strings, where it can be escaped; then no tag can form. */
  private static final class WithoutTags extends FilterOutputStream {
    WithoutTags(OutputStream out) {
      super(out);
    }

    @Override
    public void write(int octet) throws IOException {
      write(new byte[] {(byte) octet}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      int from = offset;
      for (int i = offset; i < offset + length; i++) {
        if (bytes[i] == '<') {
          out.write(bytes, from, i - from);
          text(out, "\\u003c");
          from = i + 1;
        }
      }
      out.write(bytes, from, offset + length - from);
    }
  }
}
