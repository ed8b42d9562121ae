package dev.gpudiff.cases.reference.state;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Program;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All of a wave's own state. */
public final class Wave {
  /** How many vector registers an instruction can name. */
  public static final int VGPRS = 256;

  /** Stands for the producer of a register that no instruction has written. */
  public static final int NO_PRODUCER = -1;

  private final Arch arch;
  private final int size;
  private final ScalarRegisters sgprs;
  private final @Nullable VectorRegister[] vgprs = new VectorRegister[VGPRS];
  private final Value exec = new Value();
  private final Value cell = new Value();
  private final ParkedLanes parked = new ParkedLanes();
  private boolean holdsJunk;
  private int firstSharedVgpr = VGPRS;
  private int usedVgprs;
  private boolean conditional;
  private int pc;
  private int callDepth;
  private long approximations;
  private int producer = NO_PRODUCER;

  /** Makes a wave whose registers were never written. */
  public Wave(Program program) {
    arch = program.code().arch();
    size = program.waveSize();
    pc = program.code().entry();
    sgprs = new ScalarRegisters();
  }

  /** Makes an independent copy. */
  public Wave(Wave other) {
    arch = other.arch;
    size = other.size;
    pc = other.pc;
    callDepth = other.callDepth;
    sgprs = new ScalarRegisters(other.sgprs);
    exec.set(other.exec);
    parked.copy(other.parked);
    holdsJunk = other.holdsJunk;
    firstSharedVgpr = other.firstSharedVgpr;
    usedVgprs = other.usedVgprs;
    conditional = other.conditional;
    for (int index = 0; index < usedVgprs; index++) {
      VectorRegister register = other.vgprs[index];
      vgprs[index] = register == null ? null : new VectorRegister(register);
    }
  }

  /**
   * Returns a wave whose registers hold {@link Junk}, which is not open. In a wave64, the vector
   * registers above a lane's own are <em>shared VGPRs</em>: the two halves see the same 32 lanes.
   */
  public static Wave ofJunk(Program program) {
    Wave wave = new Wave(program);
    wave.holdsJunk = true;
    wave.firstSharedVgpr = wave.size == Long.SIZE ? program.vgprs() : VGPRS;
    wave.sgprs.fillWithJunk();
    return wave;
  }

  public Arch arch() {
    return arch;
  }

  public int size() {
    return size;
  }

  /** Returns how many scalar registers a lane mask takes. */
  public int maskWords() {
    return size / Integer.SIZE;
  }

  /** Returns the byte offset of the next instruction. */
  public int pc() {
    return pc;
  }

  public void jump(int target) {
    pc = target;
  }

  /** Sets the offset of the instruction that the writes to come are put down to. */
  public void credit(int offset) {
    producer = offset;
  }

  /** Returns how many calls seem not to have returned. It only guides where paths meet. */
  public int callDepth() {
    return callDepth;
  }

  /** Notes a call (1) or a return (-1). */
  public void nest(int levels) {
    callDepth = Math.max(0, callDepth + levels);
  }

  /** Counts an approximating instruction, and returns how many have run. */
  public long countApproximation() {
    return ++approximations;
  }

  /** Returns one more than the highest vector register that was touched. */
  public int usedVgprs() {
    return usedVgprs;
  }

  /** Returns the wave's lanes of EXEC; not to be changed. */
  public Value exec() {
    return exec;
  }

  public ScalarRegisters sgprs() {
    return sgprs;
  }

  /** Writes one scalar register or two. */
  public void writeScalar(int index, int count, Value value) {
    sgprs.write(index, count, value, producer);
    parked.forget(index + 1 - maskWords(), index + count - 1);
    if (index + count > Operand.Sgpr.EXEC_LO && index < Operand.Sgpr.EXEC_LO + maskWords()) {
      execChanged();
      forgetConditions();
    }
  }

  /** Writes a value to EXEC that on no machine switches a lane on. */
  public void narrowExec(Value value) {
    sgprs.write(Operand.Sgpr.EXEC_LO, maskWords(), value, producer);
    execChanged();
  }

  /** Returns the lanes that on every machine are active or set in a mask register. */
  public long activeOrIn(int register) {
    return exec.certain() | sgprs.read(register, maskWords(), cell).certain() | parked.in(register);
  }

  /** Notes that on every machine some lanes are active or set in a register, which may be EXEC. */
  public void noteActiveOrIn(int register, long lanes) {
    if (register == Operand.Sgpr.EXEC_LO) {
      exec.set(exec.bits() | lanes, exec.open() & ~lanes, exec.causes());
      sgprs.write(register, maskWords(), exec, producer);
    } else if (register < Operand.Sgpr.M0) {
      parked.note(register, lanes);
    }
  }

  /** Returns a vector register; register 0 for an index past the last. */
  public VectorRegister vgpr(int index) {
    int at = index < VGPRS ? index : 0;
    VectorRegister register = vgprs[at];
    if (register == null) {
      register = new VectorRegister(size);
      if (holdsJunk) {
        register.fillWithJunk();
      }
      vgprs[at] = register;
      usedVgprs = Math.max(usedVgprs, at + 1);
    }
    return register;
  }

  /**
   * Writes those of some lanes that EXEC allows.
   *
   * @param rotation how far right the values are rotated first
   * @param field the bits of the register that change
   */
  public void writeVector(int index, Lanes from, int rotation, long field, long lanes) {
    if (index < VGPRS) {
      vgpr(index).write(from, rotation, field, lanes, exec, producer);
      conditional |= exec.open() != 0;
      if (index >= firstSharedVgpr) {
        vgpr(index).mirror(lanes & exec.bits());
      }
    }
  }

  /** Writes one lane, whatever EXEC says. */
  public void writeLane(int index, int lane, Value value) {
    vgpr(index).set(lane, value, producer);
  }

  /**
   * Opens every bit in which another path's state may differ, so that this one stands for both.
   *
   * @return whether this state did not stand for the other already
   */
  public boolean cover(Wave other, int why) {
    boolean grows = false;
    ParkedLanes common = new ParkedLanes();
    for (ParkedLanes known : List.of(parked, other.parked)) {
      for (int register : known.registers()) {
        common.note(register, activeOrIn(register) & other.activeOrIn(register));
        grows |= common.in(register) != activeOrIn(register);
      }
    }
    grows |= sgprs.cover(other.sgprs, why);
    execChanged();
    parked.copy(common);
    for (int index = 0; index < Math.max(usedVgprs, other.usedVgprs); index++) {
      if (vgprs[index] != null || other.vgprs[index] != null) {
        grows |= vgpr(index).cover(other.vgpr(index), why);
      }
    }
    return grows;
  }

  private void execChanged() {
    sgprs.read(Operand.Sgpr.EXEC_LO, maskWords(), exec);
    parked.forgetAll();
  }

  private void forgetConditions() {
    for (int index = 0; conditional && index < usedVgprs; index++) {
      VectorRegister register = vgprs[index];
      if (register != null) {
        register.forgetConditions();
      }
    }
    conditional = false;
  }
}
