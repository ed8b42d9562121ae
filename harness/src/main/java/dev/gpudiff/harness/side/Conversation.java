package dev.gpudiff.harness.side;

import dev.gpudiff.harness.host.Child;
import dev.gpudiff.harness.host.Tail;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.json.Extension;
import dev.gpudiff.protocol.json.Greeting;
import dev.gpudiff.protocol.json.LineReader;
import dev.gpudiff.protocol.json.ProtocolException;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.results.SideResult.State;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * One process of a side, for one thread at a time. After a {@link SideFailure} it is dead. Other
 * threads do the reading and writing, since nothing can end a wait on a pipe that an orphan holds.
 */
final class Conversation implements AutoCloseable {
  /** Starting may take a runtime or a build tool, however short the time for a case is. */
  private static final Duration START_LIMIT = Duration.ofSeconds(60);

  /** The time for a process to exit after its output has ended, and the other way round. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  private final Child child;
  private final Duration limit;
  private final LineReader lines;
  private final Tail errors;
  private final Greeting greeting;
  private final ExecutorService pipes =
      Executors.newFixedThreadPool(2, task -> Threads.daemon("side", task));
  private volatile CompletableFuture<Optional<String>> awaited = new CompletableFuture<>();
  private int answered;

  /** Starts the process, and waits for its greeting. */
  Conversation(ProcessBuilder program, Duration limit) {
    this.limit = limit;
    try {
      child = Child.start(program);
    } catch (IOException e) {
      throw new SideFailure(State.CRASHED, String.valueOf(e.getMessage()), List.of());
    }
    Process process = child.process();
    lines = new LineReader(process.getInputStream(), Reply.LONGEST_LINE);
    errors = Tail.ofErrors(process);
    process.onExit().thenRun(this::endSoon);
    Duration startLimit = limit.compareTo(START_LIMIT) > 0 ? limit : START_LIMIT;
    greeting = hear("greeting", startLimit, Greeting::parse).orElseThrow(() -> silence("greeting"));
  }

  Greeting greeting() {
    return greeting;
  }

  /**
   * Returns the reply; or nothing if the process had served before, and has ended in good order.
   */
  Optional<Reply> ask(Question question, byte[] memory) {
    for (String extension : Extension.of(question.request().program())) {
      if (!greeting.understands().contains(extension)) {
        return Optional.of(
            new Reply.Answered(
                new Recompilation.Unsupported(
                    extension + ", which the side's greeting does not list under 'understands'"),
                Optional.empty(),
                Map.of()));
      }
    }
    byte[] request = question.ascii(Optional.of(memory).filter(bytes -> greeting.wantsMemory()));
    pipes.execute(() -> send(request));
    Optional<Reply> reply = hear("reply", limit, line -> Reply.parse(line, question));
    if (reply.isPresent()) {
      answered++;
    } else if (answered == 0 || !child.endsWithin(GRACE) || child.process().exitValue() != 0) {
      throw silence("reply");
    }
    return reply;
  }

  /** Returns what it has printed on standard error since the previous call. */
  List<String> standardError() {
    return errors.take();
  }

  private boolean send(byte[] request) {
    try {
      OutputStream input = child.process().getOutputStream();
      input.write(request);
      input.write('\n');
      input.flush();
      return true;
    } catch (IOException stoppedReading) {
      return false; // What it says next, or that it says nothing, tells more.
    }
  }

  private Optional<String> readLine() {
    try {
      return lines.next();
    } catch (IOException closed) {
      return Optional.empty();
    }
  }

  private void endSoon() {
    awaited.completeOnTimeout(Optional.empty(), GRACE.toMillis(), TimeUnit.MILLISECONDS);
  }

  private <T> Optional<T> hear(String noun, Duration deadline, Function<String, T> parser) {
    awaited = CompletableFuture.supplyAsync(this::readLine, pipes);
    if (!child.process().isAlive()) {
      endSoon();
    }
    try {
      return awaited.get(deadline.toMillis(), TimeUnit.MILLISECONDS).map(parser);
    } catch (ProtocolException | ExecutionException e) {
      Throwable cause = Optional.ofNullable(e.getCause()).orElse(e);
      throw end(State.CRASHED, "its " + noun + " is malformed: " + cause.getMessage());
    } catch (TimeoutException e) {
      BigDecimal seconds = BigDecimal.valueOf(deadline.toMillis(), 3).stripTrailingZeros();
      throw end(
          State.HUNG,
          "no %s after %s s; it must end with a line feed, and be flushed"
              .formatted(noun, seconds.toPlainString()));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw end(State.NOT_RUN, "the run was stopped");
    }
  }

  private SideFailure silence(String noun) {
    String ending =
        child.endsWithin(GRACE)
            ? "exited with code " + child.process().exitValue()
            : "closed its output";
    return end(State.CRASHED, "the recompiler " + ending + " before its " + noun);
  }

  private SideFailure end(State state, String what) {
    child.close();
    pipes.shutdown();
    return new SideFailure(state, what, errors.take());
  }

  /** Ends its input, and kills it if it does not then exit. */
  @Override
  public void close() {
    Threads.daemon("side", this::closeInput).start();
    child.endsWithin(GRACE);
    child.close();
    pipes.shutdown();
  }

  private void closeInput() {
    try {
      child.process().getOutputStream().close();
    } catch (IOException stoppedReading) {
      child.close();
    }
  }
}
