package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Program;
import dev.gpudiff.protocol.DeviceProfile;
import dev.gpudiff.protocol.Request;
import dev.gpudiff.recompiler.pass.Rewrites;

/** What every instruction of one recompilation is translated against. */
public record Environment(Request request, Rewrites rewrites) {
  public Program program() {
    return request.program();
  }

  public DeviceProfile device() {
    return request.device();
  }

  /** Returns how many dwords a lane mask has. */
  public int maskDwords() {
    return program().waveSize() / 32;
  }
}
