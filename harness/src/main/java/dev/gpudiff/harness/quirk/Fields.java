package dev.gpudiff.harness.quirk;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** A YAML mapping. Scalars stay text, so 25.10 is not 25.1, and each error names its line. */
final class Fields {
  private final String file;
  private final Node mapping;
  private final Map<String, Node> values = new LinkedHashMap<>();

  private Fields(String file, Node node, List<String> keys) {
    this.file = file;
    this.mapping = node;
    if (!(node instanceof MappingNode entries)) {
      throw error(node, "expected a mapping with the keys " + String.join(", ", keys));
    }
    for (NodeTuple entry : entries.getValue()) {
      String key = scalar(entry.getKeyNode());
      if (!keys.contains(key)) {
        throw error(
            entry.getKeyNode(),
            "unknown key '" + key + "'; give one of " + String.join(", ", keys));
      }
      if (values.put(key, entry.getValueNode()) != null) {
        throw error(entry.getKeyNode(), "'" + key + "' is given twice");
      }
    }
  }

  /** Parses a document that may have only these keys. */
  static Fields parse(String file, String text, List<String> keys) {
    try {
      Node root =
          new Compose(LoadSettings.builder().build())
              .composeString(text)
              .orElseThrow(() -> new RegistryException(file + ": the file is empty"));
      return new Fields(file, root, keys);
    } catch (MarkedYamlEngineException e) {
      throw new RegistryException(place(file, e.getProblemMark()) + e.getProblem());
    } catch (YamlEngineException e) {
      throw new RegistryException(file + ": " + e.getMessage());
    }
  }

  boolean has(String key) {
    return values.containsKey(key);
  }

  String text(String key) {
    return scalar(required(key));
  }

  String text(String key, String otherwise) {
    return has(key) ? text(key) : otherwise;
  }

  /** Returns a value that is spelled as one of the choices. */
  <T> T choice(String key, Collection<T> choices) {
    String text = text(key);
    return choices.stream()
        .filter(choice -> choice.toString().equals(text))
        .findFirst()
        .orElseThrow(() -> error(key, "'" + text + "' is not one of " + choices));
  }

  boolean flag(String key) {
    return has(key) && choice(key, List.of(true, false));
  }

  /** Returns a list of texts that each match a pattern; an absent list is empty. */
  List<String> texts(String key, String pattern, String wanted) {
    List<String> texts = items(key).stream().map(this::scalar).toList();
    for (String text : texts) {
      if (!text.matches(pattern)) {
        throw error(key, "'" + text + "' is not " + wanted);
      }
    }
    return texts;
  }

  List<Integer> dwords(String key) {
    return texts(key, "0x\\p{XDigit}{1,8}|0|[1-9]\\d{0,8}", "a dword; write large ones in hex")
        .stream()
        .map(text -> Long.decode(text).intValue())
        .toList();
  }

  Fields mapping(String key, String... keys) {
    return new Fields(file, required(key), List.of(keys));
  }

  List<Fields> mappings(String key, String... keys) {
    return items(key).stream().map(item -> new Fields(file, item, List.of(keys))).toList();
  }

  /**
   * Returns the lines from a key up to the next key, counted from 0; the last key has all the rest.
   */
  int[] lines(String key, int lineCount) {
    int[] starts =
        ((MappingNode) mapping)
            .getValue().stream()
                .mapToInt(entry -> entry.getKeyNode().getStartMark().orElseThrow().getLine())
                .toArray();
    int index = List.copyOf(values.keySet()).indexOf(key);
    return new int[] {
      index < 0 ? lineCount : starts[index],
      index < 0 || index + 1 == starts.length ? lineCount : starts[index + 1]
    };
  }

  RegistryException error(String key, String message) {
    return error(values.getOrDefault(key, mapping), key + ": " + message);
  }

  private RegistryException error(Node node, String message) {
    return new RegistryException(place(file, node.getStartMark()) + message);
  }

  private static String place(String file, Optional<Mark> mark) {
    return file + mark.map(at -> ":" + (at.getLine() + 1)).orElse("") + ": ";
  }

  private Node required(String key) {
    Node value = values.get(key);
    if (value == null) {
      throw error(mapping, "'" + key + "' is missing");
    }
    return value;
  }

  private List<Node> items(String key) {
    if (!has(key)) {
      return List.of();
    }
    if (required(key) instanceof SequenceNode list) {
      return list.getValue();
    }
    throw error(key, "expected a list");
  }

  private String scalar(Node node) {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue();
    }
    throw error(node, "expected a single value");
  }
}
