package dev.gpudiff.protocol.json;

import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Rewrite;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** What a recompiler says to one request. */
public sealed interface Reply {
  /** The most characters in a reply. */
  int LONGEST_LINE = 64 << 20;

  /** The most characters in the name of a switch or a rule. */
  int LONGEST_NAME = 200;

  /** A reason or an error is cut to so many characters. */
  int LONGEST_REASON = 2000;

  /** Returns it as one line, for the request with an id. */
  String line(int id);

  /**
   * A module, or the reason why there is none.
   *
   * @param seconds the time of recompiling alone
   * @param listings the IR after each pass, in order
   */
  record Answered(Recompilation answer, Optional<Double> seconds, Map<String, String> listings)
      implements Reply {
    @Override
    public String line(int id) {
      Json message = new Json().with("id", id);
      if (answer instanceof Recompilation.Compiled compiled) {
        message
            .with("spirv", Json.base64(compiled.spirv()))
            .with("layout", LayoutWriter.write(compiled.layout()))
            .with("rewrites", compiled.rewrites().stream().map(Answered::write).toList());
      } else if (answer instanceof Recompilation.Unsupported unsupported) {
        message.with("unsupported", unsupported.reason());
        unsupported.offset().ifPresent(offset -> message.with("offset", offset));
      }
      seconds.ifPresent(time -> message.with("seconds", time));
      return (listings.isEmpty() ? message : message.with("listings", listings)).line();
    }

    private static Json write(Rewrite rewrite) {
      return new Json().with("rule", rewrite.rule()).with("offset", rewrite.guestOffset());
    }
  }

  /** A fault of the recompiler's own, which it survived. */
  record Failed(String error) implements Reply {
    /** Describes what this project's recompiler threw, and where. */
    public static Failed of(Throwable crash) {
      String place =
          Arrays.stream(crash.getStackTrace())
              .filter(frame -> frame.getClassName().startsWith("dev.gpudiff."))
              .findFirst()
              .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
              .orElse("");
      return new Failed("the recompiler threw " + crash + place);
    }

    @Override
    public String line(int id) {
      return new Json().with("id", id).with("error", error).line();
    }
  }

  /** Reads the reply to a request. Nothing in the line is trusted. */
  static Reply parse(String line, Question question) {
    Value message =
        Json.parse(line)
            .only(
                "id",
                "spirv",
                "layout",
                "rewrites",
                "unsupported",
                "offset",
                "error",
                "seconds",
                "listings");
    Value id = message.get("id");
    if (id.count() != question.id()) {
      throw id.error("is " + id.count() + ", and the request's is " + question.id());
    }
    String kind = message.oneOf("spirv", "unsupported", "error");
    Value body = message.get(kind);
    if (kind.equals("error")) {
      return new Failed(reason(body));
    }
    Recompilation answer =
        kind.equals("unsupported")
            ? new Recompilation.Unsupported(reason(body), offset(message, question))
            : new Recompilation.Compiled(
                body.words(),
                new LayoutReader(question.request()).read(message.get("layout")),
                rewrites(message));
    Map<String, String> listings = new LinkedHashMap<>();
    message
        .find("listings")
        .ifPresent(all -> all.keys().forEach(pass -> listings.put(pass, all.get(pass).text())));
    return new Answered(answer, message.find("seconds").map(Value::seconds), listings);
  }

  private static OptionalInt offset(Value message, Question question) {
    int last = question.request().program().code().words().length * Integer.BYTES - 1;
    return message.find("offset").stream().mapToInt(at -> at.integer(0, last)).findAny();
  }

  private static List<Rewrite> rewrites(Value message) {
    return message.list(
        "rewrites",
        Integer.MAX_VALUE,
        rewrite ->
            new Rewrite(
                rewrite.only("rule", "offset").get("rule").text(LONGEST_NAME),
                rewrite.find("offset").map(at -> at.integer(-1, Integer.MAX_VALUE)).orElse(-1)));
  }

  private static String reason(Value value) {
    String text = value.text();
    if (text.isBlank()) {
      throw value.error("must give a reason");
    }
    return text.substring(0, Math.min(text.length(), LONGEST_REASON));
  }
}
