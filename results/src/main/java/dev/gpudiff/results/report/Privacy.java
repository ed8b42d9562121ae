package dev.gpudiff.results.report;

import dev.gpudiff.results.CaseResult;
import dev.gpudiff.results.Conclusion;
import dev.gpudiff.results.Gate;
import dev.gpudiff.results.RunResults;
import dev.gpudiff.results.SideInfo;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Takes the names of people and machines out of text that will be published.
 *
 * <p>An absolute path keeps only its last part, since any folder may be named after its owner.
 */
public final class Privacy {
  /** Anything past this is cut off before it is searched. */
  private static final int MOST_CHARACTERS = 4_000;

  private static final String HOME_FOLDER = "/(home)";
  private static final Pattern HOME =
      Pattern.compile(
          "(?i)(?:\\b[a-z]:)?[/\\\\]{1,2}(?:home|users)[/\\\\]+(?:[^/\\\\:\\n\"']{1,64}(?=[/\\\\])|[^/\\\\\\s\"',;:]+)");
  private static final Pattern FOLDERS =
      Pattern.compile(
          "(?<![\\w.)\\]/\\\\])(?:(?:[A-Za-z]:|~[\\w.-]*)?[/\\\\][^\\s\"',;:=]*|~[\\w.-]*)([/\\\\])");
  private static final Pattern ACCOUNT =
      Pattern.compile("(?<![\\w.+-])[\\w.+-]+@[A-Za-z0-9][\\w.-]*");

  /** Names that tell nothing of a person, and that reports use in another sense. */
  private static final Set<String> COMMON =
      Set.of(
          """
          root user admin runner localhost linux windows ubuntu debian build builtin base head main
          test dev gpu gpudiff amd nvidia intel mesa radv radeon git jar exec spv"""
              .split("\\s+"));

  private final List<String> home;
  private final List<Pattern> users;
  private final List<Pattern> hosts;

  Privacy(String home, List<String> users, List<String> hosts) {
    this.home = home.length() > 3 ? List.of(home, home.replace('\\', '/')) : List.of();
    this.users = words(users.stream());
    this.hosts =
        words(hosts.stream().flatMap(host -> Stream.of(host, host.replaceFirst("\\..*", ""))));
  }

  /** Hides the names of this process's user and host. */
  public static Privacy here() {
    return new Privacy(
        System.getProperty("user.home", ""),
        Stream.concat(
                Stream.of(System.getProperty("user.name", "")),
                variables("USER", "USERNAME", "SUDO_USER"))
            .toList(),
        Stream.concat(Stream.of(hostName()), variables("HOSTNAME", "COMPUTERNAME")).toList());
  }

  /** Cuts the folders from absolute paths, in the same way on every machine. */
  public static String withoutFolders(String text) {
    return FOLDERS.matcher(HOME.matcher(text).replaceAll(HOME_FOLDER)).replaceAll("...$1");
  }

  /** Returns text with no such name in it. */
  public String of(String text) {
    if (text.isEmpty()) {
      return text;
    }
    String clean = text.substring(0, Math.min(text.length(), MOST_CHARACTERS));
    for (String folder : home) {
      clean = clean.replace(folder, HOME_FOLDER);
    }
    clean = ACCOUNT.matcher(withoutFolders(clean)).replaceAll("(user)@(host)");
    for (Pattern host : hosts) {
      clean = host.matcher(clean).replaceAll("(host)");
    }
    for (Pattern user : users) {
      clean = user.matcher(clean).replaceAll("(user)");
    }
    return clean;
  }

  /** Cleans all the text that comes from the machine. Cases' names and code are their authors'. */
  Conclusion of(Conclusion conclusion) {
    RunResults run = conclusion.run();
    Map<String, String> reasons = new HashMap<>();
    RunResults clean =
        new RunResults(
            run.format(),
            of(run.base()),
            of(run.head()),
            run.selection(),
            run.settings(),
            run.devices().stream().map(device -> device.withText(this::of)).toList(),
            run.probes(),
            run.problems().stream().map(problem -> of(problem, run)).toList(),
            run.results().stream().map(result -> of(result, reasons)).toList(),
            run.timings(),
            run.platform(),
            run.changedFiles(),
            run.notes().stream().map(this::of).toList(),
            run.merged());
    Gate.Decision decision = conclusion.decision();
    return new Conclusion(
        clean,
        new Gate.Decision(decision.exitCode(), decision.reasons().stream().map(this::of).toList()),
        conclusion.improved());
  }

  /** Makes no copy of a result that needs none, as nearly all do. */
  private CaseResult of(CaseResult result, Map<String, String> cleanReasons) {
    String reason = cleanReasons.computeIfAbsent(result.reason(), this::of);
    return reason.equals(result.reason()) ? result : result.withReason(reason);
  }

  private SideInfo of(SideInfo side) {
    return new SideInfo(of(side.name()), side.thisBuild(), side.switches(), side.revision());
  }

  /** A driver that would not start has no id, and goes by the path of its manifest. */
  private RunResults.Problem of(RunResults.Problem problem, RunResults run) {
    boolean isId = run.devices().stream().anyMatch(device -> device.id().equals(problem.device()));
    return new RunResults.Problem(
        isId ? problem.device() : of(problem.device()), of(problem.message()));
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
