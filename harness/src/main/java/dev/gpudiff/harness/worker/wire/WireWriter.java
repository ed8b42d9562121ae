package dev.gpudiff.harness.worker.wire;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.DeviceProfile;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** Encodes messages. Each is flushed. */
public final class WireWriter {
  private interface Encoder<T> {
    void write(T value) throws IOException;
  }

  private final DataOutputStream out;

  /** Writes to a stream, which stays the caller's. */
  public WireWriter(OutputStream stream) {
    out = new DataOutputStream(new BufferedOutputStream(stream, 1 << 16));
  }

  /** Opens a worker's output. */
  public void greet() throws IOException {
    out.writeLong(Wire.GREETING);
    out.writeInt(Wire.VERSION);
    out.flush();
  }

  /** Sends an order. */
  public void send(Order order) throws IOException {
    if (order instanceof Order.Open open) {
      tag(Wire.Tag.OPEN);
      ints(open.adapter());
    } else if (order instanceof Order.Load load) {
      tag(Wire.Tag.LOAD);
      text(load.pipelineKey());
      job(load.job());
    } else if (order instanceof Order.Measure measure) {
      tag(Wire.Tag.MEASURE);
      job(measure.job());
    } else if (order instanceof Order.Inspect inspect) {
      tag(Wire.Tag.INSPECT);
      job(inspect.job());
      ints(inspect.subgroupSize());
    } else {
      tag(Wire.Tag.RUN);
    }
    out.flush();
  }

  /** Sends a reply. */
  public void send(Reply reply) throws IOException {
    if (reply instanceof Reply.Adapters listed) {
      tag(Wire.Tag.ADAPTERS);
      list(listed.adapters(), this::adapter);
    } else if (reply instanceof Reply.Opened opened) {
      tag(Wire.Tag.OPENED);
      profile(opened.claimed());
    } else if (reply instanceof Reply.Finished finished) {
      tag(Wire.Tag.FINISHED);
      list(finished.outputs(), this::bytes);
      list(finished.validationErrors(), this::text);
    } else if (reply instanceof Reply.Refused refused) {
      tag(Wire.Tag.REFUSED);
      text(refused.reason());
    } else if (reply instanceof Reply.Failed failed) {
      tag(Wire.Tag.FAILED);
      text(failed.detail());
    } else if (reply instanceof Reply.Measured measured) {
      tag(Wire.Tag.MEASURED);
      out.writeLong(measured.cost().pipeline());
      out.writeLong(measured.cost().dispatch());
    } else if (reply instanceof Reply.Inspected inspected) {
      tag(Wire.Tag.INSPECTED);
      inspection(inspected.inspection());
    } else {
      tag(Wire.Tag.LOADED);
    }
    out.flush();
  }

  private void job(Job job) throws IOException {
    bytes(Dwords.toBytes(job.shader().spirv()));
    list(
        new TreeMap<>(job.shader().specialization()).entrySet(),
        entry -> ints(entry.getKey(), entry.getValue()));
    ints(job.shader().subgroupSize());
    text(job.shader().entryPoint());
    list(job.buffers(), this::buffer);
    list(job.pushConstants(), out::writeInt);
    ints(job.groups().x(), job.groups().y(), job.groups().z());
  }

  private void buffer(Resource.Buffer buffer) throws IOException {
    list(buffer.slot().stream().toList(), slot -> ints(slot.set(), slot.binding(), slot.element()));
    ints(buffer.size());
    bytes(buffer.content());
    list(buffer.addresses(), address -> ints(address.word(), address.buffer()));
    out.writeBoolean(buffer.output());
    text(buffer.kind().name());
  }

  private void inspection(Inspection inspection) throws IOException {
    ints(inspection.subgroupSize());
    named(inspection.statistics(), out::writeLong);
    named(inspection.representations(), this::text);
    list(inspection.validationErrors(), this::text);
  }

  private void adapter(Adapter adapter) throws IOException {
    text(adapter.name());
    ints(adapter.type(), adapter.vendorId(), adapter.deviceId(), adapter.apiVersion());
    ints(adapter.driverId(), adapter.driverVersion());
    text(adapter.driverInfo());
    text(adapter.pipelineCacheUuid());
  }

  private void profile(DeviceProfile profile) throws IOException {
    ints(profile.subgroupSize(), profile.maxInvocations(), profile.maxSharedBytes());
    list(profile.features(), feature -> text(feature.name()));
  }

  private <T> void list(Collection<T> items, Encoder<T> encoder) throws IOException {
    out.writeInt(items.size());
    for (T item : items) {
      encoder.write(item);
    }
  }

  private <T> void named(Map<String, T> items, Encoder<T> encoder) throws IOException {
    list(
        items.entrySet(),
        item -> {
          text(item.getKey());
          encoder.write(item.getValue());
        });
  }

  private void tag(Wire.Tag tag) throws IOException {
    out.writeByte(tag.ordinal());
  }

  private void ints(int... values) throws IOException {
    for (int value : values) {
      out.writeInt(value);
    }
  }

  private void text(String text) throws IOException {
    bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  private void bytes(byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
