package dev.gpudiff.cases.yaml;

import dev.gpudiff.cases.InputException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The entries of a YAML mapping, in the file's order. */
public final class Fields {
  private final Node owner;
  private final Map<String, Node.Entry> entries;

  Fields(Node owner, Map<String, Node.Entry> entries) {
    this.owner = owner;
    this.entries = entries;
  }

  public Set<String> keys() {
    return entries.keySet();
  }

  public boolean has(String key) {
    return entries.containsKey(key);
  }

  public Optional<Node> find(String key) {
    return Optional.ofNullable(entries.get(key)).map(Node.Entry::value);
  }

  /** Returns a value that must be there. */
  public Node get(String key) {
    return entry(key).value();
  }

  /** Returns a key itself, to report a fault at. */
  public Node key(String key) {
    return entry(key).key();
  }

  /** Reads an optional integer within inclusive bounds. */
  public int integer(String key, int least, int most, int fallback) {
    return find(key).map(node -> node.integer(least, most)).orElse(fallback);
  }

  /** Reads an optional boolean. */
  public boolean bool(String key, boolean fallback) {
    return find(key).map(Node::bool).orElse(fallback);
  }

  /** Reads an optional list, of which each item is read alike. */
  public <T> List<T> list(String key, Function<Node, T> item) {
    return find(key).map(Node::list).orElse(List.of()).stream().map(item).toList();
  }

  /** Returns which of some keys is there; they exclude each other. */
  public Optional<String> atMostOneOf(Collection<String> rivals) {
    List<String> present = keys().stream().filter(rivals::contains).toList();
    if (present.size() > 1) {
      throw key(present.get(1))
          .error(
              "'%s' and '%s' exclude each other; keep one"
                  .formatted(present.get(0), present.get(1)));
    }
    return present.stream().findFirst();
  }

  /** Returns which of some keys is there; exactly one must be. */
  public String oneOf(Collection<String> rivals) {
    return atMostOneOf(rivals)
        .orElseThrow(
            () -> error(owner.place().label() + " needs one of " + String.join(", ", rivals)));
  }

  /** Refuses keys that have no meaning here; the reason follows the key's name. */
  public void refuse(Collection<String> keys, String reason) {
    for (String key : keys()) {
      if (keys.contains(key)) {
        throw key(key).error("'" + key + "' " + reason);
      }
    }
  }

  /** Returns a fault at the mapping's first line. */
  public InputException error(String message) {
    return owner.error(message);
  }

  /** Returns a fault at a key's line, or at the mapping's if the key is not there. */
  public InputException errorAt(String key, String message) {
    return has(key) ? key(key).error(message) : error(message);
  }

  private Node.Entry entry(String key) {
    Node.Entry entry = entries.get(key);
    if (entry == null) {
      throw error(owner.place().label() + " needs the key '" + key + "'");
    }
    return entry;
  }
}
