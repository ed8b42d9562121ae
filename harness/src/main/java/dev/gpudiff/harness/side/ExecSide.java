package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.host.CannotTestException;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.protocol.DeclaredLimits;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.json.Question;
import dev.gpudiff.protocol.json.Reply;
import dev.gpudiff.recompiler.SwitchTerms;
import dev.gpudiff.recompiler.Switches;
import dev.gpudiff.results.SideInfo;
import dev.gpudiff.results.SideResult.State;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * A recompiler in processes of its own. They are started as cases wait for one, and each serves
 * until it fails or the side is closed.
 */
public final class ExecSide implements RecompilerSide, AutoCloseable {
  private static final int MOST_PROCESSES = 8;
  private static final int ATTEMPTS_IF_KILLED = 3;

  /** A reply, how long it took, and what the process printed meanwhile. */
  private record Exchange(Reply.Answered reply, double seconds, List<String> standardError) {}

  private final Launch launch;
  private final Duration limit;
  private final SideInfo info;
  private final DeclaredLimits limits;
  private final Semaphore seats = new Semaphore(Math.min(Threads.cores(), MOST_PROCESSES), true);
  private final Deque<Conversation> idle = new ConcurrentLinkedDeque<>();

  /** These may print a private case late, so no public case's failure may quote them. */
  private final Deque<Conversation> idleAfterPrivate = new ConcurrentLinkedDeque<>();

  private final AtomicInteger lastId = new AtomicInteger();

  /**
   * Starts the first process. A base that cannot start must not make every case read as fixed.
   *
   * @param limit the time for one case
   * @throws CannotTestException if it does not greet
   */
  ExecSide(String name, Launch launch, Duration limit) {
    this.launch = launch;
    this.limit = limit;
    try {
      Conversation first = new Conversation(launch.program(), limit);
      idle.add(first);
      limits = first.greeting().limits();
      info =
          new SideInfo(name, false, first.greeting().switches(), launch.revision())
              .withLimits(limits.labels());
    } catch (SideFailure e) {
      throw new CannotTestException("side '" + name + "' does not start: " + e.getMessage());
    }
  }

  @Override
  public SideInfo info() {
    return info;
  }

  @Override
  public DeclaredLimits limits() {
    return limits;
  }

  @Override
  public Optional<String> fingerprint() {
    return launch.fingerprint();
  }

  @Override
  public Recompilation recompile(Case subject, DeviceProfile device) {
    return exchange(subject, device, false).reply().answer();
  }

  @Override
  public Map<String, String> listings(Case subject, DeviceProfile device) {
    return exchange(subject, device, true).reply().listings();
  }

  /** It keeps its own deadline, which leaves out the wait for a free process. */
  @Override
  public Answer answer(Case subject, DeviceProfile device, Builder builder) {
    Exchange done = exchange(subject, device, false);
    return new Answer(
        done.reply().answer(), done.seconds(), done.standardError(), Optional.empty());
  }

  @Override
  public Ports ports(Recompilation.Compiled compiled, DeviceProfile device) {
    return LayoutFit.check(compiled, device);
  }

  @Override
  public Optional<Switches> usersSwitches() {
    try {
      return Optional.of(SideText.parse(info.name()).switches())
          .filter(terms -> !terms.isEmpty())
          .map(SwitchTerms::parse);
    } catch (IllegalArgumentException notThisBuilds) {
      return Optional.empty();
    }
  }

  /** A process that the system ended, as for lack of memory, says nothing of the case. */
  private Exchange exchange(Case subject, DeviceProfile device, boolean wantsListings) {
    for (int attempt = 1; ; attempt++) {
      try {
        return exchangeOnce(subject, device, wantsListings);
      } catch (SideFailure e) {
        if (!e.wasKilled() || attempt == ATTEMPTS_IF_KILLED) {
          throw e;
        }
      }
    }
  }

  private Exchange exchangeOnce(Case subject, DeviceProfile device, boolean wantsListings) {
    Question question =
        new Question(
            lastId.incrementAndGet(), RecompilerSide.request(subject, device), wantsListings);
    Deque<Conversation> pool = subject.isPrivate() ? idleAfterPrivate : idle;
    seats.acquireUninterruptibly();
    try {
      while (true) {
        Conversation process =
            Optional.ofNullable(pool.poll())
                .or(() -> Optional.ofNullable(idle.poll()))
                .orElseGet(() -> new Conversation(launch.program(), limit));
        long start = System.nanoTime();
        Optional<Reply> reply = process.ask(question, subject.memory().bytes());
        if (reply.isPresent()) {
          List<String> printed = process.standardError();
          pool.push(process);
          return conclude(reply.get(), Duration.ofNanos(System.nanoTime() - start), printed);
        }
        process.close();
      }
    } finally {
      seats.release();
    }
  }

  private static Exchange conclude(Reply reply, Duration roundTrip, List<String> printed) {
    if (reply instanceof Reply.Answered answered) {
      return new Exchange(answered, answered.seconds().orElse(roundTrip.toMillis() / 1e3), printed);
    }
    throw new SideFailure(State.CRASHED, ((Reply.Failed) reply).error(), printed);
  }

  @Override
  public void close() {
    idle.addAll(idleAfterPrivate);
    idleAfterPrivate.clear();
    for (Conversation process = idle.poll(); process != null; process = idle.poll()) {
      process.close();
    }
  }
}
