package dev.gpudiff.harness.side;

import dev.gpudiff.cases.Case;
import dev.gpudiff.harness.cache.Basis;
import dev.gpudiff.harness.judge.Subject;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Recompilation;
import dev.gpudiff.protocol.Request;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A side that makes its modules of guest programs. */
public interface RecompilerSide extends Side {
  /** Recompiles a case. An exception is this side's crash on this case. */
  Recompilation recompile(Case guest, DeviceProfile device);

  /** Returns the IR after each pass, in order; empty if it has none to show. */
  default Map<String, String> listings(Case guest, DeviceProfile device) {
    return Map.of();
  }

  /**
   * Returns all that sets it apart from other sides of this build; with none, it is never cached.
   */
  default Optional<String> fingerprint() {
    return Optional.empty();
  }

  /** Recompiles within a deadline, or throws {@link SideFailure}. */
  default Answer answer(Case guest, DeviceProfile device, Builder builder) {
    return builder.inProcess(() -> recompile(guest, device));
  }

  /** Returns what a dispatch must know of one of its valid modules. See {@link LayoutFit#check}. */
  default Ports ports(Recompilation.Compiled compiled, DeviceProfile device) {
    return Ports.USUAL;
  }

  @Override
  default Build build(Subject subject, DeviceProfile device, Builder builder) {
    return builder.build(this, subject.guest().orElseThrow(), device);
  }

  @Override
  default boolean sharesBasis(Basis basis) {
    return fingerprint().filter(basis.side()::equals).isPresent();
  }

  /** Returns all that a recompiler is told about a case. */
  static Request request(Case guest, DeviceProfile device) {
    List<GuestRange> memory =
        guest.memory().spans().stream()
            .map(span -> new GuestRange(span.address(), span.size()))
            .toList();
    List<GuestRange> regions =
        guest.memory().regions().stream()
            .filter(region -> region.size() > 0)
            .map(region -> new GuestRange(region.address(), region.size()))
            .toList();
    return new Request(
        guest.program(), guest.groups(), memory, regions, guest.memory().bytes(), device);
  }
}
