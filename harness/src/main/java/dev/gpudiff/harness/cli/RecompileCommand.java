package dev.gpudiff.harness.cli;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.harness.side.BuiltinSide;
import dev.gpudiff.protocol.json.ProtocolException;
import dev.gpudiff.recompiler.exec.Server;
import dev.gpudiff.results.ExitCode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The built-in recompiler as an {@code exec:} side. */
@Command(
    name = "recompile",
    description = "Serve the built-in recompiler on standard input and output, as an exec: side.")
final class RecompileCommand extends Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "SIDE",
      description = "The switches, as in builtin:none (default: builtin).")
  private String side = "builtin";

  @Option(names = "--schema", description = "Print the protocol's JSON Schema instead.")
  private boolean schema;

  @Spec private @Nullable CommandSpec command;

  @Override
  boolean waitsForInput() {
    return true;
  }

  @Override
  public Integer call() throws IOException {
    if (schema) {
      try (InputStream text =
          Server.class.getResourceAsStream("/recompiler-protocol.schema.json")) {
        printDocument(
            new String(Objects.requireNonNull(text).readAllBytes(), StandardCharsets.UTF_8)
                .strip());
      }
      return ExitCode.OK;
    }
    try {
      new Server(BuiltinSide.switches(side))
          .serve(System.in, Objects.requireNonNull(command).commandLine().getOut());
      return ExitCode.OK;
    } catch (ProtocolException e) {
      throw new InputException("a request is malformed: " + e.getMessage());
    }
  }
}
