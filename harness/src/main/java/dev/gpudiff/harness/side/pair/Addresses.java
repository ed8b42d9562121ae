package dev.gpudiff.harness.side.pair;

import dev.gpudiff.cases.format.ElementType;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.spirv.reflect.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Swaps the nominal addresses in made-up data for a device's own, and back again, so that outputs
 * do not depend on where a device puts its buffers.
 *
 * @param sizes of the addressed buffers, which are a job's first
 */
record Addresses(List<Integer> sizes) {
  /** Returns a buffer that is read back, and starts with the address of each, and more dwords. */
  Resource.Buffer table(Optional<Layout.Slot> slot, List<Integer> more) {
    byte[] content =
        Dwords.toBytes(
            Stream.concat(Collections.nCopies(2 * sizes.size(), 0).stream(), more.stream())
                .toList());
    return new Resource.Buffer(
        slot,
        content.length,
        content,
        IntStream.range(0, sizes.size()).mapToObj(i -> new Layout.DeviceAddress(2 * i, i)).toList(),
        true);
  }

  /** Returns a job with a {@link #table} as its last buffer, and the device's addresses. */
  Job place(Job job, Resource.Buffer table) {
    List<Resource> resources = new ArrayList<>();
    for (Resource each : job.resources()) {
      resources.add(
          each instanceof Resource.Buffer own
              ? new Resource.Buffer(
                  own.slot(),
                  own.size(),
                  own.content(),
                  in(own.content()),
                  own.output(),
                  own.kind())
              : each);
    }
    in(Dwords.toBytes(job.pushConstants()))
        .forEach(address -> resources.add(new Resource.PushedAddress(address)));
    resources.add(table);
    return new Job(job.shader(), resources, job.pushConstants(), job.groups());
  }

  private List<Layout.DeviceAddress> in(byte[] content) {
    List<Layout.DeviceAddress> found = new ArrayList<>();
    for (int at = 0; !sizes.isEmpty() && at + Long.BYTES <= content.length; at += Integer.BYTES) {
      long word = ElementType.U64.load(content, at);
      int target = DataType.Address.targetOf(word);
      if (target >= 0
          && target < sizes.size()
          && Integer.compareUnsigned((int) word, sizes.get(target)) < 0) {
        found.add(new Layout.DeviceAddress(at / Integer.BYTES, target, (int) word));
      }
    }
    return found;
  }

  /** Returns the end of a placed job without its table, and with nominal addresses. */
  Ending.Completed restore(Job placed, Ending.Completed done) {
    List<byte[]> outputs = done.outputs().subList(0, done.outputs().size() - 1);
    byte[] table = done.outputs().get(outputs.size());
    List<Resource.Buffer> buffers =
        placed.buffers().stream().filter(Resource.Buffer::output).toList();
    for (int i = 0; i < outputs.size(); i++) {
      for (Layout.DeviceAddress address : buffers.get(i).addresses()) {
        restore(outputs.get(i), address.word() * Integer.BYTES, table);
      }
    }
    return new Ending.Completed(outputs, done.validationErrors());
  }

  private void restore(byte[] output, int at, byte[] table) {
    for (int i = 0; i < sizes.size(); i++) {
      long offset = ElementType.U64.load(output, at) - ElementType.U64.load(table, Long.BYTES * i);
      if (offset >= 0 && offset < sizes.get(i)) {
        ElementType.U64.store(output, at, new DataType.Address(i).nominal() + offset);
        return;
      }
    }
  }
}
