package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Program;
import dev.gpudiff.recompiler.api.DeviceProfile;
import dev.gpudiff.recompiler.api.Request;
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
