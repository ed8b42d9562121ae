package dev.gpudiff.results.report;

import dev.gpudiff.results.DeviceInfo;
import dev.gpudiff.results.Folders;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes folders, and the names of people and machines, out of all that will be uploaded or posted.
 * Cases' names and code are their authors', and stay.
 */
public final class Privacy {
  /** The fields, of any record in the results, that hold what the machine or a program said. */
  private static final Set<String> PROSE =
      Set.of(
          "reason",
          "reasons",
          "detail",
          "absence",
          "message",
          "notes",
          "stale",
          "gap",
          "command",
          "driverInfo",
          "driverVersion");

  private static final ClassValue<RecordComponent[]> FIELDS =
      new ClassValue<>() {
        @Override
        protected RecordComponent[] computeValue(Class<?> type) {
          return type.getRecordComponents();
        }
      };

  private static final Pattern ACCOUNT =
      Pattern.compile("(?<![\\w.+-])[\\w.+-]+@(?!sha256:)[A-Za-z0-9][\\w.-]*");

  /** Names that tell nothing of a person, and that reports use in another sense. */
  private static final Set<String> COMMON =
      Set.of(
          """
          root user admin runner localhost linux windows ubuntu debian build builtin base head main
          test dev gpu gpudiff amd nvidia intel mesa radv radeon git jar exec spv none host results"""
              .split("\\s+"));

  private final Folders folders;
  private final List<Pattern> users;
  private final List<Pattern> hosts;

  Privacy(Folders folders, List<String> users, List<String> hosts) {
    this.folders = folders;
    this.users = words(users.stream());
    this.hosts =
        words(hosts.stream().flatMap(host -> Stream.of(host, host.replaceFirst("\\..*", ""))));
  }

  /** Hides the names of this process's user and host. */
  public static Privacy here() {
    return new Privacy(
        Folders.HERE,
        Stream.concat(
                Stream.of(System.getProperty("user.name", "")),
                variables("USER", "USERNAME", "SUDO_USER"))
            .toList(),
        Stream.concat(Stream.of(hostName()), variables("HOSTNAME", "COMPUTERNAME")).toList());
  }

  /** Returns text with no folder and no such name in it. */
  public String of(String text) {
    String clean = ACCOUNT.matcher(folders.cutFrom(text)).replaceAll("(user)@(host)");
    for (Pattern host : hosts) {
      clean = host.matcher(clean).replaceAll("(host)");
    }
    for (Pattern user : users) {
      clean = user.matcher(clean).replaceAll("(user)");
    }
    return clean;
  }

  /** Returns results as they may be written to any file. */
  @SuppressWarnings("unchecked") // A record's copy is of its own class.
  public <T extends Record> T of(T results) {
    return (T) new Cleaning().of(results, false);
  }

  /** One pass through records and lists. It copies only what changes, which is next to nothing. */
  private final class Cleaning {
    private final Map<String, String> texts = new HashMap<>();

    Object of(Object value, boolean isProse) {
      if (value instanceof String text && isProse) {
        String clean = texts.computeIfAbsent(text, Privacy.this::of);
        return clean.equals(text) ? text : clean;
      }
      if (value instanceof List<?> items && !items.isEmpty()) {
        List<Object> clean = new ArrayList<>(items.size());
        items.forEach(item -> clean.add(of(item, isProse)));
        return clean.equals(items) ? items : clean;
      }
      if (value instanceof SideInfo side) {
        return side.renamed(Privacy.this.of(side.name()));
      }
      if (value instanceof RunResults.Problem problem) {
        // A driver that would not start has no id, and goes by the path of its manifest.
        String device = problem.device();
        return new RunResults.Problem(
            folders.cutFrom(device).equals(device) ? device : Privacy.this.of(device),
            Privacy.this.of(problem.message()));
      }
      if (value instanceof DeviceInfo device) {
        // A merge knows a GPU by its name, which its owner's or its host's may happen to be in.
        return fieldsOf(device.withText(Folders.ANYWHERE::cutFrom));
      }
      return value instanceof Record record ? fieldsOf(record) : value;
    }

    @SuppressWarnings("ReferenceEquality") // A value that needs no cleaning comes back as it is.
    private Object fieldsOf(Record record) {
      RecordComponent[] fields = FIELDS.get(record.getClass());
      Object[] values = new Object[fields.length];
      boolean changed = false;
      try {
        for (int i = 0; i < fields.length; i++) {
          Object value = fields[i].getAccessor().invoke(record);
          if (value != null) {
            values[i] = of(value, PROSE.contains(fields[i].getName()));
            changed |= values[i] != value;
          }
        }
        if (!changed) {
          return record;
        }
        Class<?>[] types = Stream.of(fields).map(RecordComponent::getType).toArray(Class[]::new);
        return record.getClass().getConstructor(types).newInstance(values);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("every record in the results is public", e);
      }
    }
  }

  private static List<Pattern> words(Stream<String> names) {
    return names
        .filter(name -> name.length() > 2 && !COMMON.contains(name.toLowerCase(Locale.ROOT)))
        .distinct()
        .map(
            name ->
                Pattern.compile("(?iu)(?<![\\p{L}\\d])" + Pattern.quote(name) + "(?![\\p{L}\\d])"))
        .toList();
  }

  private static Stream<String> variables(String... names) {
    return Stream.of(names).flatMap(name -> Stream.ofNullable(System.getenv(name)));
  }

  /** Java's own way asks the name server, which can take seconds, so it comes last. */
  private static String hostName() {
    String windows = System.getenv("COMPUTERNAME");
    try {
      return windows != null
          ? windows
          : Files.readString(Path.of("/proc/sys/kernel/hostname")).strip();
    } catch (IOException notLinux) {
      try {
        return InetAddress.getLocalHost().getHostName();
      } catch (UnknownHostException unresolved) {
        return String.valueOf(unresolved.getMessage()).replaceFirst(":.*", "");
      }
    }
  }
}
