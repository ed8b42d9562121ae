package dev.gpudiff.harness.device.container;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.async.ResultCallback;
import com.github.dockerjava.api.model.Frame;
import com.github.dockerjava.api.model.StreamType;
import com.github.dockerjava.api.model.WaitResponse;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Joins a container's standard streams to the relay's. */
final class Attachment {
  private static final int UNKNOWN_EXIT_CODE = 1;
  private static final int EXIT_CODE_SECONDS = 2;

  private final DockerClient engine;
  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private final CompletableFuture<Integer> exitCode = new CompletableFuture<>();

  Attachment(DockerClient engine, InputStream in, PrintStream out, PrintStream err) {
    this.engine = engine;
    this.in = in;
    this.out = out;
    this.err = err;
  }

  /** Returns when the engine has accepted the connection. */
  void attach(String containerId) {
    try {
      engine
          .attachContainerCmd(containerId)
          .withFollowStream(true)
          .withStdIn(new Input())
          .withStdOut(true)
          .withStdErr(true)
          .exec(new Output())
          .awaitStarted();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  /** Asks now for the exit code, which goes with the container as soon as it ends. */
  void started(String containerId) {
    engine.waitContainerCmd(containerId).exec(new Exit());
  }

  /** Waits for the worker or its input to end, and returns the exit code. */
  int awaitEnd() {
    ended.join();
    return exitCode
        .completeOnTimeout(UNKNOWN_EXIT_CODE, EXIT_CODE_SECONDS, TimeUnit.SECONDS)
        .join();
  }

  /** The client does not pass the end of the input on, so the relay acts on it. */
  private final class Input extends FilterInputStream {
    Input() {
      super(Attachment.this.in);
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = super.read(bytes, offset, length);
      if (count < 0) {
        exitCode.complete(0);
        ended.complete(true);
      }
      return count;
    }
  }

  private final class Output extends ResultCallback.Adapter<Frame> {
    @Override
    public void onNext(Frame frame) {
      PrintStream target = frame.getStreamType() == StreamType.STDERR ? err : out;
      target.writeBytes(frame.getPayload());
      target.flush();
    }

    @Override
    public void onError(Throwable error) {
      err.println("the container engine: " + error.getMessage());
      super.onError(error);
      ended.complete(true);
    }

    @Override
    public void onComplete() {
      ended.complete(true);
    }
  }

  private final class Exit extends ResultCallback.Adapter<WaitResponse> {
    @Override
    public void onNext(WaitResponse response) {
      exitCode.complete(response.getStatusCode());
    }
  }
}
