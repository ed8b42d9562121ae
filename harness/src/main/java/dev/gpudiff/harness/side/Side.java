package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.results.SideInfo;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A recompiler under test. Any number of threads may call it at once. */
public interface Side {
  /** Returns how results name it. */
  SideInfo info();

  /**
   * Returns all that sets it apart from other sides of this build; with none, it is never cached.
   */
  default Optional<String> fingerprint() {
    return Optional.empty();
  }

  /** Recompiles a case. An exception is this side's crash on this case. */
  Recompilation recompile(Case subject, DeviceProfile device);

  /** Returns the IR after each pass, in order; empty if it has none to show. */
  default Map<String, String> listings(Case subject, DeviceProfile device) {
    return Map.of();
  }

  /** Returns all that a recompiler is told about a case. */
  static Request request(Case subject, DeviceProfile device) {
    List<GuestRange> memory =
        subject.memory().spans().stream()
            .map(span -> new GuestRange(span.address(), span.size()))
            .toList();
    return new Request(subject.program(), subject.groups(), memory, device);
  }
}
