package dev.gpudiff.recompiler.translate;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Operand.Sgpr;
import dev.gpudiff.isa.Operand.Vgpr;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.protocol.UnsupportedException;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.ir.Op;
import dev.gpudiff.recompiler.ir.Pair;
import dev.gpudiff.recompiler.ir.Type;
import dev.gpudiff.recompiler.pass.Rewrites;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One instruction being translated: its operands as whole dwords, and the wave's state before it.
 */
public final class Site {
  private final Environment environment;
  private final Registers registers;
  private final Instruction instruction;
  private final Builder ir;
  private final Map<Role, Node> substitutes = new EnumMap<>(Role.class);
  private @Nullable Node exec;

  Site(Environment environment, Registers registers, Instruction instruction, Builder ir) {
    this.environment = environment;
    this.registers = registers;
    this.instruction = instruction;
    this.ir = ir;
  }

  public Environment environment() {
    return environment;
  }

  public Instruction instruction() {
    return instruction;
  }

  public Builder ir() {
    return ir;
  }

  /** Asks leave to apply a change here; see {@link Rewrites#apply}. */
  public boolean apply(String change) {
    return environment.rewrites().apply(change, instruction.offset());
  }

  /** Returns the exception for a form of this instruction that is not translated. */
  public UnsupportedException unsupported(String form) {
    return new UnsupportedException(instruction.mnemonic() + " with " + form);
  }

  /** Makes an operand of one dword read as this value, in every lane. */
  public void substitute(Role role, Node value) {
    substitutes.put(role, value);
  }

  /** Returns an operand's first dword. */
  public Node read(Role role) {
    return read(role, 0);
  }

  /** Returns a dword of an operand. A vector register's is right in the active lanes only. */
  public Node read(Role role, int dword) {
    Node substitute = substitutes.get(role);
    if (substitute != null) {
      return substitute;
    }
    Operand operand = instruction.operand(role);
    if (operand instanceof Vgpr vgpr) {
      return activeVgpr(vgpr.index() + dword);
    }
    if (operand instanceof Sgpr sgpr) {
      return sgpr.index() == Sgpr.NULL ? ir.constant(0) : sgpr(sgpr.index() + dword);
    }
    if (operand instanceof Operand.Constant constant) {
      return ir.constant((int) (constant.bits() >>> 32 * dword));
    }
    return special((Operand.Special) operand, dword, instruction.opcode().type(role));
  }

  /** Returns an operand's first {@code count} dwords. */
  public List<Node> dwords(Role role, int count) {
    return IntStream.range(0, count).mapToObj(dword -> read(role, dword)).toList();
  }

  public Arch arch() {
    return environment.program().code().arch();
  }

  public Pair pair(Role role) {
    return Pair.at(dwords(role, 2), 0);
  }

  /** Returns an operand's first dword as every lane has it, active or not. */
  public Node readAllLanes(Role role) {
    return instruction.operand(role) instanceof Vgpr vgpr && !substitutes.containsKey(role)
        ? vgpr(vgpr.index())
        : read(role);
  }

  /** Returns how many registers an operand spans. */
  public int width(Role role) {
    Operand operand = instruction.operand(role);
    return operand instanceof Vgpr vgpr ? vgpr.count() : ((Sgpr) operand).count();
  }

  /** Returns the number of an operand's first register. */
  public int index(Role role) {
    Operand operand = instruction.operand(role);
    if (operand instanceof Vgpr vgpr) {
      return vgpr.index();
    }
    if (operand instanceof Sgpr sgpr) {
      return sgpr.index();
    }
    throw unsupported("a constant in place of a register");
  }

  /** Writes an operand's dwords: a vector register's in the active lanes. */
  public void write(Role role, List<Node> dwords) {
    boolean vector = instruction.operand(role) instanceof Vgpr;
    for (int dword = 0; dword < dwords.size(); dword++) {
      if (vector) {
        dwords.get(dword).setKept(true);
        setVgpr(index(role) + dword, exec(), dwords.get(dword));
      } else if (index(role) != Sgpr.NULL) {
        setSgpr(index(role) + dword, dwords.get(dword));
      }
    }
  }

  /** Writes the one dword of the result. */
  public void result(Node value) {
    write(Role.DST, List.of(value));
  }

  public Node sgpr(int index) {
    return registers.read(index);
  }

  public void setSgpr(int index, Node value) {
    if (index != Sgpr.NULL) {
      registers.write(index, value);
    }
  }

  /** Returns a vector register as every lane has it. */
  public Node vgpr(int index) {
    return registers.read(Registers.VGPR0 + index);
  }

  /** Returns a vector register as the active lanes have it. */
  public Node activeVgpr(int index) {
    return registers.readUnder(Registers.VGPR0 + index, exec());
  }

  public void setVgpr(int index, Node predicate, Node value) {
    registers.writeUnder(ir, Registers.VGPR0 + index, predicate, value);
  }

  public Node scc() {
    return registers.read(Registers.SCC);
  }

  public void setScc(Node value) {
    registers.write(Registers.SCC, value);
  }

  /**
   * Returns the MODE register: a constant, unless the program may have changed it in ways that the
   * translation cannot follow.
   */
  public Node mode() {
    return registers.read(Registers.MODE);
  }

  public void setMode(Node value) {
    registers.write(Registers.MODE, value);
  }

  public Pair flatScratch() {
    return new Pair(
        registers.read(Registers.FLAT_SCRATCH), registers.read(Registers.FLAT_SCRATCH + 1));
  }

  public void setFlatScratch(Pair value) {
    registers.write(Registers.FLAT_SCRATCH, value.low());
    registers.write(Registers.FLAT_SCRATCH + 1, value.high());
  }

  /** Returns the lane mask that starts at a scalar register. */
  public List<Node> mask(int sgpr) {
    return IntStream.range(0, environment.maskDwords())
        .mapToObj(dword -> sgpr(sgpr + dword))
        .toList();
  }

  /** Returns whether the lane mask that starts at a scalar register is empty. */
  public Node isEmpty(int sgpr) {
    Builder folding = ir.folding();
    return folding.eq(mask(sgpr).stream().reduce(folding::or).orElseThrow(), 0);
  }

  /** Returns whether this lane was active when the instruction began. */
  public Node exec() {
    if (exec == null) {
      exec = registers.laneBit(ir, mask(Sgpr.EXEC_LO));
    }
    return exec;
  }

  /** Switches lanes off for the rest of this instruction, but where a condition holds. */
  public void runOnlyIf(Node condition) {
    exec = ir.and(exec(), condition);
  }

  /** Returns this lane's bit of a mask operand. */
  public Node laneBit(Role role) {
    return registers.laneBit(ir, dwords(role, environment.maskDwords()));
  }

  /** Returns the mask of the lanes in which a bool holds. */
  public List<Node> ballot(Node condition) {
    return IntStream.range(0, environment.maskDwords())
        .mapToObj(dword -> ir.numbered(Op.BALLOT, dword, condition))
        .toList();
  }

  public Node lane() {
    return ir.op(Op.LANE_ID, Type.U32);
  }

  /** Returns the guest address of the next instruction. */
  public Pair nextAddress() {
    return ir.pairs().constant(environment.program().code().address() + instruction.next());
  }

  private Node special(Operand.Special special, int dword, OperandType type) {
    boolean high = dword == 1;
    boolean wide = type == OperandType.B64 || type == OperandType.I64 || type == OperandType.F64;
    return switch (special) {
      case VCCZ -> high ? ir.constant(0) : ir.bit(isEmpty(Sgpr.VCC_LO));
      case EXECZ -> high ? ir.constant(0) : ir.bit(isEmpty(Sgpr.EXEC_LO));
      case SCC -> high ? ir.constant(0) : ir.bit(scc());
      case SHARED_BASE -> ir.constant(wide && high ? arch().sharedAperture() : 0);
      case SHARED_LIMIT -> ir.constant(wide && high ? arch().sharedAperture() : -1);
      case PRIVATE_BASE -> ir.constant(wide && high ? arch().privateAperture() : 0);
      case PRIVATE_LIMIT -> ir.constant(wide && high ? arch().privateAperture() : -1);
      case POPS_EXITING_WAVE_ID, LDS_DIRECT ->
          throw unsupported(special.name().toLowerCase(Locale.ROOT));
    };
  }
}
