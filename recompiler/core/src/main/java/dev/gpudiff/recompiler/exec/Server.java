package dev.gpudiff.recompiler.exec;

import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.json.Extension;
import dev.gpudiff.protocol.json.Greeting;
import dev.gpudiff.protocol.json.LineReader;
import dev.gpudiff.protocol.json.ProtocolException;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.recompiler.Recompiler;
import dev.gpudiff.recompiler.SwitchTerms;
import dev.gpudiff.recompiler.Switches;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/** Serves this recompiler over the protocol. It is the main class of the stand-alone jar. */
public final class Server {
  /** The exit code for bad switches or a bad request. */
  public static final int BAD_INPUT = 2;

  private static final int LONGEST_REQUEST = 512 << 20;

  /** The recompiler recurses over large programs. */
  private static final long STACK_BYTES = 256L << 20;

  private final Switches switches;
  private final Recompiler recompiler;

  public Server(Switches switches) {
    this.switches = switches;
    recompiler = new Recompiler(switches);
  }

  /** Serves standard input. Arguments are switches, such as {@code none,+known-bits}. */
  public static void main(String[] arguments) throws IOException {
    try {
      Switches switches =
          arguments.length == 0
              ? Switches.defaults()
              : SwitchTerms.parse(String.join(",", arguments));
      new Server(switches)
          .serve(System.in, new PrintWriter(System.out, false, StandardCharsets.UTF_8));
    } catch (IllegalArgumentException | ProtocolException e) {
      System.err.println(e.getMessage());
      System.exit(BAD_INPUT);
    }
  }

  /**
   * Greets, and answers requests until they end. Meanwhile, whatever the recompiler prints goes to
   * standard error.
   *
   * @throws ProtocolException at a malformed request
   */
  public void serve(InputStream requests, PrintWriter replies) throws IOException {
    PrintStream standardOutput = System.out;
    System.setOut(System.err);
    try {
      send(new Greeting(List.copyOf(switches.names()), true, Extension.labels()).line(), replies);
      LineReader lines = new LineReader(requests, LONGEST_REQUEST);
      Executor deepStack = task -> new Thread(null, task, "recompiler", STACK_BYTES).start();
      for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
        Question question = Question.parse(line.get());
        Reply reply = CompletableFuture.supplyAsync(() -> answer(question), deepStack).join();
        send(reply.line(question.id()), replies);
      }
    } finally {
      System.setOut(standardOutput);
    }
  }

  private Reply answer(Question question) {
    try {
      long start = System.nanoTime();
      Recompilation answer = recompiler.recompile(question.request());
      double seconds = TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - start) / 1e6;
      return new Reply.Answered(
          answer,
          Optional.of(seconds),
          question.wantsListings() ? recompiler.listings(question.request()) : Map.of());
    } catch (RuntimeException | StackOverflowError | AssertionError crash) {
      return Reply.Failed.of(crash);
    }
  }

  private static void send(String line, PrintWriter replies) throws IOException {
    replies.write(line + "\n");
    if (replies.checkError()) {
      throw new IOException("standard output is closed");
    }
  }
}
