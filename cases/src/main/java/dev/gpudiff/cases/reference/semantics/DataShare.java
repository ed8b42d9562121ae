package dev.gpudiff.cases.reference.semantics;

import static dev.gpudiff.cases.reference.semantics.AtomicOperation.ADD;
import static dev.gpudiff.cases.reference.semantics.AtomicOperation.SWAP;

import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Port;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.memory.Update;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The DS instructions that touch LDS. */
final class DataShare extends Family {
  /** Each atomic's stem and type letter, such as {@code min} and {@code i}. */
  private static final Map<String, AtomicOperation> ONE_OPERAND =
      Map.ofEntries(
          Map.entry("add u", ADD),
          Map.entry("sub u", AtomicOperation.SUB),
          Map.entry("rsub u", AtomicOperation.RSUB),
          Map.entry("inc u", AtomicOperation.INC),
          Map.entry("dec u", AtomicOperation.DEC),
          Map.entry("min i", AtomicOperation.SMIN),
          Map.entry("max i", AtomicOperation.SMAX),
          Map.entry("min u", AtomicOperation.UMIN),
          Map.entry("max u", AtomicOperation.UMAX),
          Map.entry("min f", AtomicOperation.FMIN),
          Map.entry("max f", AtomicOperation.FMAX),
          Map.entry("and b", AtomicOperation.AND),
          Map.entry("or b", AtomicOperation.OR),
          Map.entry("xor b", AtomicOperation.XOR));

  DataShare() {
    defineTransfers();
    for (int width : new int[] {Integer.SIZE, Long.SIZE}) {
      ONE_OPERAND.forEach((name, operation) -> defineForms(name + width, operation));
      defineBoth("mskor b" + width, atomic(AtomicOperation.MSKOR, Role.DATA, Role.DATA1));
      defineBoth("cmpst b" + width, atomic(AtomicOperation.CMPSWAP, Role.DATA1, Role.DATA));
      defineBoth("cmpst f" + width, atomic(AtomicOperation.FCMPSWAP, Role.DATA1, Role.DATA));
      act("ds_wrxchg_rtn_b" + width, atomic(SWAP, Role.DATA, Role.DATA1));
      act("ds_wrxchg2_rtn_b" + width, DataShare::exchangeTwo);
      act("ds_wrxchg2st64_rtn_b" + width, DataShare::exchangeTwo);
      act("ds_write_src2_b" + width, instruction -> betweenAddresses(instruction, SWAP));
    }
    defineForms("add f32", AtomicOperation.FADD);
    act("ds_wrap_rtn_b32", atomic(AtomicOperation.WRAP, Role.DATA, Role.DATA1));
    act("ds_condxchg32_rtn_b64", atomic(AtomicOperation.CONDXCHG, Role.DATA, Role.DATA1));
    act("ds_append", instruction -> count(instruction, ADD));
    act("ds_consume", instruction -> count(instruction, AtomicOperation.SUB));
    ignore("ds_nop");
  }

  private void defineTransfers() {
    for (String form :
        List.of("_b32", "_b64", "_b96", "_b128", "2_b32", "2_b64", "2st64_b32", "2st64_b64")) {
      load("ds_read" + form, Shape.DWORDS);
      store("ds_write" + form, Shape.DWORDS);
    }
    for (Shape.Part part : Shape.Part.values()) {
      load("ds_read_u8" + part.suffix, new Shape(1, false, part));
      load("ds_read_i8" + part.suffix, new Shape(1, true, part));
      load("ds_read_u16" + part.suffix, new Shape(2, false, part));
      if (part != Shape.Part.LOW) {
        store("ds_write_b8" + part.suffix, new Shape(1, false, part));
        store("ds_write_b16" + part.suffix, new Shape(2, false, part));
      }
    }
    load("ds_read_i16", new Shape(2, true, Shape.Part.WHOLE));
    act(
        "ds_read_addtid_b32",
        instruction -> new Load(instruction, byLane(instruction), Shape.DWORDS));
    act(
        "ds_write_addtid_b32",
        instruction -> new Store(instruction, byLane(instruction), Shape.DWORDS));
  }

  private void load(String mnemonic, Shape shape) {
    act(mnemonic, instruction -> new Load(instruction, LdsAddressing.of(instruction), shape));
  }

  private void store(String mnemonic, Shape shape) {
    act(mnemonic, instruction -> store(instruction, shape));
  }

  private static Action store(Instruction instruction, Shape shape) {
    Addressing addressing = LdsAddressing.of(instruction);
    Action whole = new Store(instruction, addressing, shape);
    int offsets = instruction.field(Field.OFFSET);
    if (!instruction.has(Role.DATA1) || (offsets & 0xff) != offsets >>> 8) {
      return whole;
    }
    Action first = new Store(instruction, addressing, shape, List.of(Role.DATA));
    return core -> (core.takesRival(Dispute.EQUAL_OFFSETS) ? whole : first).run(core);
  }

  private void defineForms(String name, AtomicOperation operation) {
    defineBoth(name, atomic(operation, Role.DATA, Role.DATA1));
    act(
        "ds_" + name.replace(" ", "_src2_"),
        instruction -> betweenAddresses(instruction, operation));
  }

  private void defineBoth(String name, Semantics semantics) {
    act("ds_" + name.replace(" ", "_"), semantics);
    act("ds_" + name.replace(" ", "_rtn_"), semantics);
  }

  private static Addressing byLane(Instruction instruction) {
    return LdsAddressing.fromM0(instruction.field(Field.OFFSET));
  }

  private static Semantics atomic(AtomicOperation operation, Role data, Role second) {
    return instruction -> atomic(instruction, operation, List.of(part(instruction, data, second)));
  }

  private static Action exchangeTwo(Instruction instruction) {
    return atomic(
        instruction,
        SWAP,
        Stream.of(Role.DATA, Role.DATA1)
            .map(
                role ->
                    new Atomic.Part(Atomic.Argument.of(instruction, role), Atomic.Argument.NONE))
            .toList());
  }

  private static Action atomic(
      Instruction instruction, AtomicOperation operation, List<Atomic.Part> parts) {
    int words = Operands.words(instruction, Role.DATA);
    return new Atomic(instruction, LdsAddressing.of(instruction), operation, words, parts);
  }

  private static Atomic.Part part(Instruction instruction, Role data, Role second) {
    return new Atomic.Part(
        Atomic.Argument.of(instruction, data), Atomic.Argument.of(instruction, second));
  }

  /** An atomic whose operand lies in LDS too, a signed number of dwords away. */
  private static Action betweenAddresses(Instruction instruction, AtomicOperation operation) {
    int offset = instruction.field(Field.OFFSET);
    boolean perLane = Bits.test(offset, 15);
    long mask = perLane ? Bits.low(17) : Bits.DWORD;
    int words = instruction.mnemonic().endsWith("64") ? 2 : 1;
    Addressing target = LdsAddressing.byRegister(instruction, (address, place) -> address & mask);
    Addressing source =
        LdsAddressing.byRegister(
            instruction,
            (address, place) ->
                (address & mask) + 4 * Bits.signed(perLane ? address >>> 17 : offset, 15));
    List<Atomic.Part> parts = List.of(part(instruction, Role.DATA, Role.DATA1));
    Atomic atomic = new Atomic(instruction, target, operation, words, parts);
    return core -> {
      Port port = core.flow.port();
      Transaction transaction = port.begin(instruction);
      source.prepare(core);
      for (long rest = core.lanes(); rest != 0; rest &= rest - 1) {
        Element element = Participants.LANES.start(core, rest, core.element);
        source.locate(core, element, 0, Integer.BYTES * words);
        element.align();
        core.data[0].set(element.lane(), port.load(transaction, element, core.result));
      }
      core.data[1].fill(core.lanes(), core.cell.set(0));
      atomic.update(core, 0, core.data[0], core.data[1], null);
    };
  }

  /** Returns what M0 adds to a counter's address: nothing, or under a rival reading one half. */
  private static Value counterBase(Core core) {
    Value base = core.wave.sgprs().read(Operand.Sgpr.M0, 1, core.cell);
    if ((base.possible() & Bits.low(Short.SIZE)) != 0 && core.takesRival(Dispute.APPEND_BASE)) {
      return base.field(0, Short.SIZE);
    }
    base.field(Short.SIZE, Short.SIZE);
    return base.possible() != 0 && core.takesRival(Dispute.APPEND_HIGH_BASE) ? base : base.set(0);
  }

  /** One update by the number of active lanes, whose result they all get. */
  private static Action count(Instruction instruction, AtomicOperation operation) {
    int offset = instruction.field(Field.OFFSET);
    return core -> {
      if (core.lanes() == 0) {
        return;
      }
      Value exec = core.wave.exec();
      Port port = core.flow.port();
      Transaction transaction = port.begin(instruction);
      Element element = Participants.WAVE.start(core, 1, core.elements[0]);
      Value base = counterBase(core);
      element.at(Element.Target.LDS, base.bits() + offset, Integer.BYTES, base.causes());
      Update update = operation.on(Integer.SIZE, core.mode());
      Value count = core.operands[0].set(Long.bitCount(exec.bits()), Bits.DWORD, exec.causes());
      Lanes returned = core.data[0];
      port.update(transaction, element, update, count, core.cell.set(0), returned);
      port.endUpdates(transaction, returned);
      returned.fill(core.lanes(), returned.get(0, core.cell));
      Operands.write(core, instruction.operand(Role.DST), 0, 1, returned);
    };
  }
}
