package dev.gpudiff.protocol.json;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.EntryState;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Program;
import dev.gpudiff.isa.Scratch;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Request;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A request as it is sent. A reader passes over keys and features that it does not know, so that an
 * old recompiler can answer a newer gpudiff.
 *
 * @param id comes back in the reply
 * @param wantsListings whether the reply may hold the IR after each pass
 */
public record Question(int id, Request request, boolean wantsListings) {
  private static final int ANY_LENGTH = Integer.MAX_VALUE;

  /** Reads a request. */
  public static Question parse(String line) {
    Value message = Json.parse(line);
    Greeting.requireVersion(message);
    Request request =
        new Request(
            readProgram(message.get("program"), readEntry(message.get("entry"))),
            message.get("groups").size(),
            message.get("memory").list(ANY_LENGTH, Value::range),
            message.list("regions", ANY_LENGTH, Value::range),
            readBytes(message.get("memory")),
            readDevice(message.get("device")));
    return new Question(message.get("id").count(), request, message.flag("wantsListings"));
  }

  /** Returns it as one line, with the bytes of the ranges if they are given, end to end. */
  public String line(Optional<byte[]> image) {
    return json(image).line();
  }

  /** Returns that line's bytes, and spares a large memory several copies. */
  public byte[] ascii(Optional<byte[]> image) {
    return json(image).ascii();
  }

  private Json json(Optional<byte[]> image) {
    return new Json()
        .with("protocol", Greeting.PROTOCOL)
        .with("id", id)
        .with("program", write(request.program()))
        .with("entry", write(request.program().entry()))
        .with("groups", Json.size(request.groups()))
        .with("memory", write(request.memory(), image))
        .with("regions", request.regions().stream().map(Json::range).toList())
        .with("device", write(request.device()))
        .with("wantsListings", wantsListings);
  }

  private static Json write(Program program) {
    Code code = program.code();
    Json scratch =
        new Json()
            .with("address", Json.address(program.scratch().address()))
            .with("bytesPerLane", program.scratch().bytesPerLane());
    Json json =
        new Json()
            .with("arch", Json.label(code.arch()))
            .with("code", Json.base64(code.words()))
            .with("address", Json.address(code.address()))
            .with("start", code.entry())
            .with("functions", code.functions())
            .with("waveSize", program.waveSize())
            .with("workgroup", Json.size(program.workgroup()))
            .with("vgprs", program.vgprs())
            .with("ldsBytes", program.ldsBytes())
            .with("scratch", scratch);
    return program.hasPartialWorkgroups()
        ? json.with("lastWorkgroup", Json.size(program.lastWorkgroup()))
        : json;
  }

  private static Program readProgram(Value program, EntryState entry) {
    Value scratch = program.get("scratch");
    return new Program(
        new Code(
            program.get("arch").constant(Arch.class),
            program.get("code").words(),
            program.get("address").address(),
            program.get("start").count(),
            program.get("functions").list(ANY_LENGTH, Value::count)),
        program.get("waveSize").integer(32, 64),
        program.get("workgroup").size(),
        program.get("vgprs").count(),
        program.get("ldsBytes").count(),
        new Scratch(scratch.get("address").address(), scratch.get("bytesPerLane").count()),
        entry,
        program.find("lastWorkgroup").orElse(program.get("workgroup")).size());
  }

  private static Json write(EntryState entry) {
    Json json =
        new Json()
            .with("userData", Json.dwords(entry.userData()))
            .with("systemSgprs", entry.systemSgprs().stream().map(Json::label).toList())
            .with("localIds", entry.localIds())
            .with("mode", entry.floatMode().bits() & 0x3ff);
    return entry.floatMode().fp16Overflow() ? json.with("fp16Overflow", true) : json;
  }

  private static EntryState readEntry(Value entry) {
    int mode = entry.get("mode").integer(0, 0x3ff);
    return new EntryState(
        entry.get("userData").list(ANY_LENGTH, Value::dword),
        entry
            .get("systemSgprs")
            .list(ANY_LENGTH, name -> name.constant(EntryState.SystemSgpr.class)),
        entry.get("localIds").integer(0, 3),
        new FloatMode(
            mode & 3,
            mode >> 2 & 3,
            mode >> 4 & 3,
            mode >> 6 & 3,
            (mode & 1 << 8) != 0,
            (mode & 1 << 9) != 0,
            entry.flag("fp16Overflow")));
  }

  private static List<Json> write(List<GuestRange> memory, Optional<byte[]> image) {
    List<Json> ranges = new ArrayList<>();
    int start = 0;
    for (GuestRange range : memory) {
      Json written = Json.range(range);
      if (image.isPresent()) {
        written.with("bytes", Arrays.copyOfRange(image.get(), start, start + range.size()));
      }
      ranges.add(written);
      start += range.size();
    }
    return ranges;
  }

  private static byte[] readBytes(Value memory) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    memory
        .list(ANY_LENGTH, range -> range.find("bytes"))
        .forEach(given -> given.map(Value::bytes).ifPresent(bytes::writeBytes));
    return bytes.toByteArray();
  }

  private static Json write(DeviceProfile device) {
    return new Json()
        .with("subgroupSize", device.subgroupSize())
        .with("maxInvocations", device.maxInvocations())
        .with("maxSharedBytes", device.maxSharedBytes())
        .with("features", device.features().stream().sorted().map(Json::label).toList());
  }

  private static DeviceProfile readDevice(Value device) {
    Set<DeviceProfile.Feature> features = EnumSet.noneOf(DeviceProfile.Feature.class);
    device
        .get("features")
        .list(ANY_LENGTH, name -> name.known(DeviceProfile.Feature.class))
        .forEach(feature -> feature.ifPresent(features::add));
    return new DeviceProfile(
        device.get("subgroupSize").integer(1, 1024),
        device.get("maxInvocations").count(),
        device.get("maxSharedBytes").count(),
        features);
  }
}
