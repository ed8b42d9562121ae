package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.cli.project.Defaults;
import dev.gpudiff.harness.engine.ResultFolder;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.ClassPath;
import dev.gpudiff.harness.host.Shell;
import dev.gpudiff.results.ExitCode;
import dev.gpudiff.results.Invocation;
import dev.gpudiff.results.report.PlainText;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code gpudiff} command. */
@Command(
    name = "gpudiff",
    description =
        "Tells whether a change to a shader recompiler makes any GPU write different bytes.",
    versionProvider = Main.Version.class,
    sortOptions = false)
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          InitCommand.class,
          RunCommand.class,
          ConformCommand.class,
          MergeCommand.class,
          DevicesCommand.class,
          ChangesCommand.class,
          CasesCommand.class,
          QuirksCommand.class,
          ShowCommand.class,
          RecompileCommand.class,
          GenerateCommand.class,
          ReduceCommand.class,
          ExportCommand.class,
          ReplayCommand.class,
          BisectCommand.class,
          ImportCommand.class,
          HelpCommand.class,
          CompletionCommand.class);

  private static final List<String> REPORTING = List.of("run", "conform", "merge");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  private boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  private boolean version;

  @Option(names = "--debug", scope = ScopeType.INHERIT, description = "Show stack traces.")
  private boolean debug;

  @Mixin private ProjectOptions projectOptions = new ProjectOptions();

  private List<String> notes = List.of();

  private Main() {}

  /** Returns what reports should say of the project's file. */
  List<String> notes() {
    return notes;
  }

  /** Asked only for {@code --version}. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"gpudiff " + Invocation.THIS_BUILD.version()};
    }
  }

  /** Runs a command and exits. */
  public static void main(String[] arguments) {
    if (ClassPath.runsAnew(Main.class.getName(), arguments)) {
      return;
    }
    // Some locales have other digits, which would get into generated cases and reports.
    Locale.setDefault(Locale.ROOT);
    System.exit(
        execute(
            writerOn(System.out),
            writerOn(System.err),
            Ansi.AUTO,
            Heartbeat::around,
            Shell.OWN.asMeant(arguments)));
  }

  /** Runs a command and returns its exit code. */
  public static int execute(PrintWriter answers, PrintWriter notices, String... arguments) {
    return execute(answers, notices, Ansi.OFF, new CommandLine.RunLast(), arguments);
  }

  private static int execute(
      PrintWriter answers,
      PrintWriter notices,
      Ansi colour,
      CommandLine.IExecutionStrategy strategy,
      String... arguments) {
    PrintWriter out = new PrintWriter(new LogGuard(answers), true);
    PrintWriter err = new PrintWriter(new LogGuard(notices), true);
    Main main = new Main();
    try {
      return StandInOptions.forCaller(main.run(out, err, colour, strategy, arguments), arguments);
    } catch (VirtualMachineError | LinkageError | AssertionError error) {
      return StandInOptions.forCaller(main.failure(error, err), arguments);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private int run(
      PrintWriter out,
      PrintWriter err,
      Ansi colour,
      CommandLine.IExecutionStrategy strategy,
      String... typed) {
    CommandLine commandLine = commandLine(this, typed);
    Defaults defaults;
    try {
      defaults = projectOptions.defaults(commandLine, typed);
    } catch (RuntimeException error) {
      setAsideResults(typed.length == 0 ? "" : typed[0], err, typed);
      return failure(error, err);
    }
    notes = defaults.notes();
    commandLine
        .setOut(out)
        .setErr(err)
        .setExecutionStrategy(strategy)
        .setColorScheme(CommandLine.Help.defaultColorScheme(colour))
        .setParameterExceptionHandler((error, given) -> badUsage(error, err, given))
        .setExecutionExceptionHandler((error, command, parsed) -> failure(error, err));
    try {
      int exitCode = commandLine.execute(defaults.addTo(typed));
      // A report has the notes, where there is one.
      if (exitCode == ExitCode.BAD_INPUT || !notes.isEmpty() && !REPORTING.contains(typed[0])) {
        notes.forEach(note -> err.println(PlainText.continued(note)));
      }
      return exitCode;
    } finally {
      Closing.closeAll(commandLine.getCommandSpec());
    }
  }

  /** Returns the model of all commands and options. */
  static CommandSpec specification() {
    return commandLine(new Main()).getCommandSpec();
  }

  /** Returns the model of the command that some arguments name. */
  static CommandLine commandLine(String... arguments) {
    return commandLine(new Main(), arguments);
  }

  /** Modelling every command takes a while, so one that is named first is the only one. */
  private static CommandLine commandLine(Main main, String... arguments) {
    String first = arguments.length == 0 ? "" : arguments[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(first))
            .toList();
    CommandLine root = new CommandLine(main);
    (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
    return root.setColorScheme(CommandLine.Help.defaultColorScheme(Ansi.OFF))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100);
  }

  private static int badUsage(
      CommandLine.ParameterException error, PrintWriter err, String... given) {
    CommandLine command = error.getCommandLine();
    err.println("gpudiff: " + PlainText.continued(String.valueOf(error.getMessage())));
    if (!CommandLine.UnmatchedArgumentException.printSuggestions(error, err)) {
      if (command.getSubcommands().isEmpty()) {
        err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
      } else {
        command.usage(err);
      }
    }
    setAsideResults(command.getCommandName(), err, given);
    return ExitCode.BAD_INPUT;
  }

  /** A command that is refused must not leave an earlier one's results to pass for its own. */
  private static void setAsideResults(String command, PrintWriter err, String... given) {
    if (REPORTING.contains(command)) {
      try {
        outFolder(given).ifPresent(ResultFolder::setAside);
      } catch (InputException | InvalidPathException e) {
        err.println("gpudiff: " + PlainText.continued(String.valueOf(e.getMessage())));
      }
    }
  }

  /** Finds {@code --out} in arguments that do not parse, wherever parsing stopped. */
  private static Optional<Path> outFolder(String... arguments) {
    for (int i = 0; i < arguments.length && !arguments[i].equals("--"); i++) {
      if (arguments[i].startsWith("--out=")) {
        return Optional.of(Path.of(arguments[i].substring("--out=".length())));
      }
      if (arguments[i].equals("--out") && i + 1 < arguments.length) {
        return Optional.of(Path.of(arguments[i + 1]));
      }
    }
    return Optional.empty();
  }

  /** A fault of gpudiff's own must not read as a failed case. */
  private int failure(Throwable error, PrintWriter err) {
    if (debug) {
      error.printStackTrace(err);
    }
    if (error instanceof InputException) {
      err.println("gpudiff: " + PlainText.continued(String.valueOf(error.getMessage())));
      return ExitCode.BAD_INPUT;
    }
    if (error instanceof CannotTestException) {
      err.println(
          "gpudiff: could not test: " + PlainText.continued(String.valueOf(error.getMessage())));
      return ExitCode.COULD_NOT_TEST;
    }
    err.println(
        "gpudiff: internal error: "
            + PlainText.continued(error.toString())
            + (debug ? "" : "; --debug shows where"));
    return ExitCode.COULD_NOT_TEST;
  }

  /** A console has its own encoding; files and pipes get UTF-8 in any locale. */
  private static PrintWriter writerOn(OutputStream stream) {
    var console = System.console();
    return new PrintWriter(
        new OutputStreamWriter(
            stream, console == null ? StandardCharsets.UTF_8 : console.charset()),
        true);
  }
}
