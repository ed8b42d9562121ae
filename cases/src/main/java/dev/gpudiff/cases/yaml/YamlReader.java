package dev.gpudiff.cases.yaml;

import dev.gpudiff.cases.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Builds the tree of one document from parser events, within limits on its depth and size. */
public final class YamlReader {
  private static final int MAX_DEPTH = 16;
  private static final int MAX_VALUES = 2_000_000;

  private static final int MAX_TEXT_MIB = 64;

  /** These add nothing, since a value is read as what its key wants. */
  private static final Predicate<String> PLAIN_TAG =
      Pattern.compile("!|tag:yaml\\.org,2002:(str|int|float|bool|seq|map)").asMatchPredicate();

  /** An alias counts as all that it stands for, so that it can neither multiply nor deepen it. */
  private record Anchored(Node node, int values, long characters, int height) {}

  static final String NEEDS_BAR =
      "needs a | after its colon, with one instruction on each indented line below";

  private static final Pattern CODE_KEY = Pattern.compile("( *)(code|ending): *(.*)");

  private final String file;
  private final String text;
  private List<String> lines = List.of();
  private final Iterator<Event> events;
  private final Map<String, Anchored> anchors = new HashMap<>();
  private int values;
  private long characters;
  private int deepest;
  private int line = 1;

  private YamlReader(String file, String text) {
    this.file = file;
    this.text = text;
    // With the whole text in its buffer the parser neither copies long scalars over and over nor
    // cuts a surrogate pair in two.
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            .setBufferSize(text.length() + 2)
            .build();
    this.events = new Parse(settings).parseString(text).iterator();
  }

  /**
   * Parses a text that holds one document, and may be indented with tabs or pasted from a page.
   *
   * @param what the document is, such as "a case", for messages
   */
  public static Node read(String file, String asSaved, String what) {
    return readVerbatim(file, Tabs.expand(Pasted.clean(asSaved)), what);
  }

  /** Does the same, but takes the text as it is, for a document whose texts are hashed. */
  public static Node readVerbatim(String file, String text, String what) {
    YamlReader reader = new YamlReader(file, text);
    try {
      return reader.document(what);
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(YamlReader::lineOf).orElse(reader.line);
      int noBreak =
          text.lines().limit(line).map(each -> each.contains("\u00a0")).toList().lastIndexOf(true);
      String hint =
          noBreak < 0
              ? ""
              : "; line "
                  + (noBreak + 1)
                  + " has a no-break space, which YAML does not take for a space";
      String context =
          e.getContextMark()
              .filter(mark -> lineOf(mark) != line)
              .map(mark -> " (" + e.getContext() + " from line " + lineOf(mark) + ")")
              .orElse("");
      throw new InputException(
          file,
          line,
          "not valid YAML: " + oneLine(e.getProblem()) + context + hint + barHint(text, line));
    } catch (ReaderException e) {
      String before = text.substring(0, text.indexOf(e.getCodePoint()) + 1);
      throw new InputException(
          file,
          Math.max(1, (int) before.lines().count()),
          "the character U+%04X is not allowed; is this a text file?".formatted(e.getCodePoint()));
    } catch (YamlEngineException | IllegalArgumentException e) {
      throw reader.error("not valid YAML: " + oneLine(String.valueOf(e.getMessage())));
    }
  }

  private Node document(String what) {
    next();
    if (next().getEventId() == Event.ID.StreamEnd) {
      throw new InputException(file, 1, "the file is empty; it should hold " + what);
    }
    Node root = value(next(), what, 0);
    next();
    if (next().getEventId() != Event.ID.StreamEnd) {
      throw error("a second document starts here; give each its own file");
    }
    return root;
  }

  private Node value(Event event, String label, int depth) {
    if (event instanceof AliasEvent alias) {
      Anchored anchored = anchors.get(alias.getAlias().getValue());
      if (anchored == null) {
        throw error("the alias *" + alias.getAlias().getValue() + " has no anchor before it");
      }
      count(anchored.values(), anchored.characters(), depth + anchored.height());
      return anchored.node();
    }
    int valuesBefore = values;
    long charactersBefore = characters;
    int deepestBefore = deepest;
    deepest = depth;
    count(1, event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0, depth);
    Node node = new Node(new Node.Place(file, line, label), content(event, label, depth));
    Anchored whole =
        new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth);
    ((NodeEvent) event).getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), whole));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node.Content content(Event event, String label, int depth) {
    if (event instanceof ScalarEvent scalar && scalar.getTag().stream().allMatch(PLAIN_TAG)) {
      return new Node.Scalar(scalar.getValue(), scalar.isLiteral(), isJoined(scalar));
    }
    if (event instanceof CollectionStartEvent start
        && start.getTag().stream().allMatch(PLAIN_TAG)) {
      return event.getEventId() == Event.ID.MappingStart ? mapping(depth) : sequence(label, depth);
    }
    throw error(
        "gpudiff has no use for such YAML tags; remove the tag, or quote text that starts with !");
  }

  private boolean isJoined(ScalarEvent scalar) {
    if (!scalar.isPlain() && !scalar.isFolded()) {
      return false;
    }
    int last =
        scalar
            .getEndMark()
            .map(mark -> mark.getLine() + Math.min(mark.getColumn(), 1))
            .orElse(line);
    int first = scalar.isFolded() ? line : line - 1;
    if (last - first < 2) {
      return false;
    }
    lines = lines.isEmpty() ? text.lines().toList() : lines;
    return filled(
            lines.subList(Math.min(first, lines.size()), Math.min(last, lines.size())).stream())
        > filled(scalar.getValue().lines());
  }

  private static long filled(Stream<String> lines) {
    return lines.filter(each -> !each.isBlank()).count();
  }

  /**
   * Says so if the last key before a faulty line is one for code, and lacks its bar or its indent.
   */
  private static String barHint(String text, int line) {
    List<String> before = text.lines().limit(line - 1L).toList();
    for (int index = before.size() - 1; index >= 0; index--) {
      Matcher key = CODE_KEY.matcher(before.get(index));
      if (key.matches()) {
        int indent = key.group(1).length();
        List<String> body =
            text.lines().limit(line).skip(index + 1L).filter(each -> !each.isBlank()).toList();
        boolean hasBar = key.group(3).startsWith("|");
        boolean isInside =
            body.stream().allMatch(each -> each.length() - each.stripLeading().length() > indent);
        boolean isFlush =
            !body.isEmpty() && body.get(0).matches(" {0," + indent + "}[a-z]+_\\w+( .*)?");
        return isFlush || isInside && !hasBar ? "; '" + key.group(2) + "' " + NEEDS_BAR : "";
      }
    }
    return "";
  }

  private Node.Sequence sequence(String label, int depth) {
    String itemLabel = "an item of " + label;
    List<Node> items = new ArrayList<>();
    for (Event event = next(); event.getEventId() != Event.ID.SequenceEnd; event = next()) {
      items.add(value(event, itemLabel, depth + 1));
    }
    return new Node.Sequence(items);
  }

  private Node.Mapping mapping(int depth) {
    Map<String, Node.Entry> entries = new LinkedHashMap<>();
    for (Event event = next(); event.getEventId() != Event.ID.MappingEnd; event = next()) {
      Node key = value(event, "a key", depth + 1);
      String label = key.describe();
      Node.Entry earlier = entries.get(key.text());
      if (earlier != null) {
        throw error(
            "duplicate key "
                + label
                + ", first on line "
                + earlier.key().place().line()
                + "; keep one");
      }
      entries.put(key.text(), new Node.Entry(key, value(next(), label, depth + 1)));
    }
    return new Node.Mapping(entries);
  }

  private void count(int moreValues, long moreCharacters, int depth) {
    values += moreValues;
    characters += moreCharacters;
    deepest = Math.max(deepest, depth);
    if (depth > MAX_DEPTH) {
      throw error("values nest more than " + MAX_DEPTH + " deep");
    }
    if (characters > MAX_TEXT_MIB << 20) {
      throw error("aliases stand for more than " + MAX_TEXT_MIB + " MiB of text");
    }
    if (values > MAX_VALUES) {
      throw error("more than " + MAX_VALUES + " values; move large data out with 'file'");
    }
  }

  private Event next() {
    Event event = events.next();
    line = event.getStartMark().map(YamlReader::lineOf).orElse(line);
    return event;
  }

  private InputException error(String message) {
    return new InputException(file, line, message);
  }

  private static int lineOf(Mark mark) {
    return mark.getLine() + 1;
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cntrl}+", " ").strip();
  }
}
