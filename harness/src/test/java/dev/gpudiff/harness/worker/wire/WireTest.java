package dev.gpudiff.harness.worker.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.harness.job.Cost;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Layout;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Messages on a worker's pipes. */
public class WireTest {
  private static Order load(int bufferBytes) {
    byte[] content = new byte[bufferBytes];
    Arrays.fill(content, (byte) 0xff);
    List<Resource> buffers =
        List.of(
            new Resource.Buffer(Optional.empty(), 8, new byte[0], List.of(), true),
            new Resource.Buffer(
                Optional.of(new Layout.Slot(1, 2, 3)),
                bufferBytes,
                content,
                List.of(new Layout.DeviceAddress(4, 0)),
                false,
                Resource.Kind.UNIFORM));
    Shader shader = new Shader(new int[] {-1, 7}, Map.of(3, -4, 1, 2), 32, "entr\u00e9e");
    return new Order.Load(
        "key", new Job(shader, buffers, List.of(Integer.MIN_VALUE), new Dim3(1, 2, 3)));
  }

  private static byte[] bytes(Order order) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new WireWriter(bytes).send(order);
    return bytes.toByteArray();
  }

  /** A pipe would block where this fails. */
  private static WireReader mustStopAfter(byte[] bytes) {
    InputStream beyond =
        new InputStream() {
          @Override
          public int read() {
            throw new AssertionError("it waits for bytes beyond the message");
          }
        };
    return new WireReader(new SequenceInputStream(new ByteArrayInputStream(bytes), beyond));
  }

  @DataProvider
  Object[] orders() {
    return new Object[] {new Order.Open(3), new Order.Run(), load(4), load(300_000)};
  }

  @Test(dataProvider = "orders")
  public void anOrderArrivesWhole(Order order) throws IOException {
    assertThat(mustStopAfter(bytes(order)).order())
        .usingRecursiveComparison()
        .withEqualsForType(Arrays::equals, byte[].class)
        .isEqualTo(order);
  }

  @DataProvider
  Object[] replies() {
    return new Object[] {
      new Reply.Adapters(List.of(new Adapter("a", 1, 2, 3, 4, 5, -6, "", "uuid"))),
      new Reply.Opened(new DeviceProfile(8, 128, 0, Set.of(DeviceProfile.Feature.INT64))),
      new Reply.Loaded(),
      new Reply.Ended(new Ending.Completed(List.of(new byte[] {1}, new byte[0]), List.of("x"))),
      new Reply.Ended(new Ending.Refused("no")),
      new Reply.Measured(new Cost(1L << 40, 0)),
      new Reply.Inspected(
          new Inspection(
              64,
              Map.of("s", 1L),
              Map.of("r", "\u00e9\n".repeat(50_000)),
              Optional.empty(),
              List.of())),
    };
  }

  @Test(dataProvider = "replies")
  public void aReplyArrivesWholeAfterNoiseAndTheGreeting(Reply reply) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    bytes.writeBytes(new byte[] {'n', 'o', 0, 'g', '\n'});
    WireWriter writer = new WireWriter(bytes);
    writer.greet();
    writer.send(reply);
    WireReader reader = mustStopAfter(bytes.toByteArray());
    reader.awaitGreeting();
    assertThat(reader.reply()).usingRecursiveComparison().isEqualTo(reply);
  }

  @Test
  public void anotherVersionIsRefused() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    new WireWriter(bytes).greet();
    byte[] greeting = bytes.toByteArray();
    greeting[greeting.length - 1] = 1;
    assertThatThrownBy(mustStopAfter(greeting)::awaitGreeting).hasMessageContaining("protocol 1,");
  }

  @Test
  public void aMessageThatIsCutShortIsTheEndOfTheStream() throws IOException {
    byte[] whole = bytes(load(40));
    for (int length = 0; length < whole.length; length++) {
      WireReader reader = new WireReader(new ByteArrayInputStream(whole, 0, length));
      assertThatThrownBy(reader::order).as("%d bytes", length).isInstanceOf(EOFException.class);
    }
  }

  @Test
  public void damageGivesAMessageOrAnIoException() throws IOException {
    byte[] whole = bytes(load(4));
    for (int at = 0; at < whole.length; at++) {
      for (int value = 0; value < 256; value += 3) {
        byte[] damaged = whole.clone();
        damaged[at] = (byte) value;
        Throwable thrown = catchThrowable(new WireReader(new ByteArrayInputStream(damaged))::order);
        if (thrown != null) {
          assertThat(thrown).as("%d at %d", value, at).isInstanceOf(IOException.class);
        }
      }
    }
  }
}
