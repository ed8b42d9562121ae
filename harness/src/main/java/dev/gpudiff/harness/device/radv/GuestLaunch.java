package dev.gpudiff.harness.device.radv;

import dev.gpudiff.cases.reference.PlainRun;
import dev.gpudiff.cases.reference.memory.Segment;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Ending;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.protocol.Layout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/**
 * A job as the GPU would be given it. Scratch is the program's, and has no segment.
 *
 * @param memory the job's buffers, the code, the descriptor table and the push constants
 * @param outputs the very bytes, among those, of the buffers that are read back
 */
public record GuestLaunch(Program program, List<Segment> memory, List<byte[]> outputs) {
  /** The driver's own data lies where the high half of an address is 0xffff8000. */
  static final long DESCRIPTORS = 0xffff_8000_0001_0000L;

  static final long PUSH_CONSTANTS = 0xffff_8000_1000_0000L;

  /**
   * The code adds this to the scratch argument: it clears a descriptor's swizzle bit, and extends
   * the address ({@code p_init_scratch} in {@code aco_lower_to_hw_instr.cpp}).
   */
  static final long SCRATCH_BIAS = 0x7fff_0000L << Integer.SIZE;

  private static final long SCRATCH = 0xffff_8100_0000_0000L;
  private static final long CODE = 0x1000_0000L;
  private static final long BUFFER_SPACING = 1L << Integer.SIZE;

  /**
   * Runs in the interpreter the program that RADV made of a job's module.
   *
   * @param limit the work that may pass with no workgroup ending
   */
  public static Ending run(Executable executable, Job job, Duration limit) throws RadvException {
    GuestLaunch launch = of(executable, job);
    PlainRun.Result result = PlainRun.run(launch.program(), job.groups(), launch.memory(), limit);
    return switch (result.ending()) {
      case FINISHED -> new Ending.Completed(launch.outputs(), executable.validationErrors());
      case UNSUPPORTED ->
          new Ending.Refused("the interpreter cannot run RADV's code: " + result.detail());
      case FAULTED -> new Ending.Crashed("a page fault in RADV's code: " + result.detail());
      case ENDLESS -> new Ending.Hung(result.detail() + "; --timeout allows more");
    };
  }

  private static GuestLaunch of(Executable executable, Job job) throws RadvException {
    List<Segment> memory = new ArrayList<>();
    List<byte[]> outputs = new ArrayList<>();
    for (Resource.Buffer buffer : job.buffers()) {
      ByteBuffer bytes = littleEndian(buffer.size()).put(buffer.content());
      for (Layout.DeviceAddress address : buffer.addresses()) {
        bytes.putLong(
            address.word() * Integer.BYTES, addressOf(address.buffer()) + address.offset());
      }
      memory.add(new Segment(addressOf(memory.size()), bytes.array()));
      if (buffer.output()) {
        outputs.add(bytes.array());
      }
    }
    memory.add(new Segment(CODE, Dwords.toBytes(executable.words())));
    memory.add(new Segment(DESCRIPTORS, descriptors(executable.table().of(job))));
    memory.add(new Segment(PUSH_CONSTANTS, Dwords.toBytes(job.pushed(GuestLaunch::addressOf))));
    return new GuestLaunch(program(executable, job), memory, outputs);
  }

  private static Program program(Executable executable, Job job) {
    List<Integer> userData =
        executable.userData().stream().map(argument -> valueOf(argument, job)).toList();
    return new Program(
        new Code(Arch.GFX1030, executable.words(), CODE, 0, List.of()),
        executable.waveSize(),
        executable.workgroup(),
        executable.vgprs(),
        executable.ldsBytes(),
        new Scratch(SCRATCH, executable.scratchBytesPerLane()),
        new EntryState(
            userData, executable.systemSgprs(), executable.localIds(), executable.floatMode()));
  }

  static int valueOf(Argument argument, Job job) {
    int index = argument.index();
    Dim3 groups = job.groups();
    return switch (argument.source()) {
      case SCRATCH -> (int) (SCRATCH - SCRATCH_BIAS >>> index * Integer.SIZE);
      case DESCRIPTORS -> (int) DESCRIPTORS;
      case PUSH_ADDRESS -> (int) PUSH_CONSTANTS;
      case PUSH_CONSTANT ->
          index < job.pushConstants().size() ? job.pushed(GuestLaunch::addressOf).get(index) : 0;
      case GROUP_COUNT -> List.of(groups.x(), groups.y(), groups.z()).get(index);
      case UNREAD -> 0;
    };
  }

  private static byte[] descriptors(SortedMap<Integer, Resource> table) throws RadvException {
    ByteBuffer bytes =
        littleEndian(table.isEmpty() ? 0 : table.lastKey() + DescriptorTable.IMAGE_BYTES);
    for (Map.Entry<Integer, Resource> each : table.entrySet()) {
      bytes.put(
          each.getKey(), Dwords.toBytes(Descriptors.of(each.getValue(), GuestLaunch::addressOf)));
    }
    return bytes.array();
  }

  static long addressOf(int buffer) {
    return (buffer + 1) * BUFFER_SPACING;
  }

  private static ByteBuffer littleEndian(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
