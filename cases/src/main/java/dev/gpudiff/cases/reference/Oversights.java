package dev.gpudiff.cases.reference;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.ScalarRegisters;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * Finds out why a case tests nothing: its stores went nowhere, or all that they stored is open.
 * Only such a case runs again, and only up to the instruction to blame.
 */
public final class Oversights {
  private static final Set<Format> TO_BUFFERS = Set.of(Format.MUBUF, Format.MTBUF);
  private static final Set<Format> TO_ADDRESSES = Set.of(Format.GLOBAL, Format.FLAT);
  private static final int ADDRESS_BITS = 48;

  /** Ends a run at its first finding. */
  private static final class Found extends RuntimeException {
    Found(String finding) {
      super(finding, null, false, false);
    }
  }

  private final Case guest;
  private final Finished done;

  private Oversights(Case guest, Finished done) {
    this.guest = guest;
    this.done = done;
  }

  /** Returns the rest of a sentence that starts with the case's name. It quotes the program. */
  public static Optional<String> of(Case guest, Finished done) {
    Oversights oversights = new Oversights(guest, done);
    if (done.writtenBytes() == 0 && done.executed().stream().anyMatch(Oversights::isStore)) {
      return Optional.of(
          "wrote nothing: "
              + oversights.first(oversights::lostStore).orElse("no lane was active at any store"));
    }
    if (oversights.isAllUninitialised()) {
      return Optional.of(
          "has no byte with one right value: "
              + oversights
                  .first(oversights::unwrittenSource)
                  .orElse("it reads a register, LDS or scratch that was never written"));
    }
    return Optional.empty();
  }

  private static boolean isStore(Instruction instruction) {
    Format format = instruction.opcode().format();
    return instruction.has(Role.DATA)
        && (TO_BUFFERS.contains(format) || TO_ADDRESSES.contains(format) || format == Format.MIMG);
  }

  private boolean isAllUninitialised() {
    return done.writtenBytes() > 0
        && done.openBytes() >= done.writtenBytes()
        && IntStream.range(0, done.bytes().length)
            .mapToObj(done::openness)
            .flatMap(Optional::stream)
            .allMatch(open -> open.reason() == ReferenceResult.Reason.UNINITIALISED);
  }

  private Optional<String> first(BiFunction<Instruction, Wave, Optional<String>> check) {
    BiConsumer<Instruction, Wave> watcher =
        (instruction, wave) -> {
          boolean runs = wave.exec().bits() != 0 || instruction.mnemonic().startsWith("s_");
          Optional<String> finding = runs ? check.apply(instruction, wave) : Optional.empty();
          if (finding.isPresent()) {
            throw new Found(
                "the %s at 0x%x %s"
                    .formatted(instruction.mnemonic(), instruction.offset(), finding.get()));
          }
        };
    try {
      Launch launch =
          new Launch(guest.program(), guest.groups(), new CaseMemory(guest.memory()), watcher);
      return Reference.run(launch, outcome -> Optional.empty(), failure -> Optional.empty());
    } catch (Found found) {
      return Optional.ofNullable(found.getMessage());
    }
  }

  private Optional<String> lostStore(Instruction store, Wave wave) {
    if (!isStore(store)) {
      return Optional.empty();
    }
    Format format = store.opcode().format();
    if (store.has(Role.BASE) && store.operand(Role.BASE) instanceof Operand.Sgpr base) {
      String takes =
          "takes its %s from s[%d:%d], "
              .formatted(
                  TO_ADDRESSES.contains(format) ? "address" : "descriptor",
                  base.index(),
                  base.index() + base.count() - 1);
      if (unwritten(base, wave).isPresent()) {
        return Optional.of(takes + "which is not all set; " + userData());
      }
      if (TO_BUFFERS.contains(format)) {
        return Optional.of(takes + buffer(base.index(), wave));
      }
    }
    return unwrittenSource(store, wave)
        .filter(finding -> done.openBytes() > 0)
        .or(
            () ->
                Optional.of(
                    format == Format.MIMG
                        ? "is outside its image, or has no {image: REGION} in those registers"
                        : "goes to an address that is in no region; {address: REGION} in user-data gives one"));
  }

  private String buffer(int first, Wave wave) {
    long address = wave.sgprs().read(first, 2, new Value()).bits() & Bits.low(ADDRESS_BITS);
    if (guest.memory().indexOf(address) < 0) {
      return "which points at no region; " + userData();
    }
    int records = wave.sgprs().bits(first + 2);
    return wave.sgprs().bits(first + 3) >>> 12 == 0
            || guest.memory().indexOf(secondAddress(first, wave)) >= 0
        ? "which holds an address and no descriptor; write {buffer: REGION} in user-data"
        : "and every lane is out of range for its %d records"
            .formatted(Integer.toUnsignedLong(records));
  }

  private static long secondAddress(int first, Wave wave) {
    return wave.sgprs().read(first + 2, 2, new Value()).bits();
  }

  private String userData() {
    int count = guest.program().entry().userData().size();
    return (count == 0 ? "the case has no user-data" : "user-data fills s0 to s" + (count - 1))
        + ", where {buffer: REGION} takes four registers and {address: REGION} two";
  }

  private Optional<String> unwrittenSource(Instruction instruction, Wave wave) {
    return instruction.operands().entrySet().stream()
        .filter(operand -> operand.getKey() != Role.DST && operand.getKey() != Role.MASK_DST)
        .flatMap(operand -> unwritten(operand.getValue(), wave).stream())
        .findFirst()
        .map(register -> "reads " + register + ", which was never written");
  }

  private static Optional<String> unwritten(Operand operand, Wave wave) {
    if (operand instanceof Operand.Sgpr run && run.index() != Operand.Sgpr.NULL) {
      return IntStream.range(run.index(), run.index() + run.count())
          .filter(index -> isUnwritten(wave.sgprs().causes(index), wave.sgprs().producer(index)))
          .mapToObj(
              index ->
                  index < ScalarRegisters.NUMBERED
                      ? "s" + index
                      : index < Operand.Sgpr.VCC_LO + 2 ? "vcc" : "a special register, such as m0")
          .findFirst();
    }
    if (operand instanceof Operand.Vgpr run && wave.exec().bits() != 0) {
      int lane = Long.numberOfTrailingZeros(wave.exec().bits());
      return IntStream.range(run.index(), run.index() + run.count())
          .filter(
              index ->
                  isUnwritten(
                      wave.vgpr(index).values().causes(lane), wave.vgpr(index).producer(lane)))
          .mapToObj(index -> "v" + index)
          .findFirst();
    }
    return Optional.empty();
  }

  private static boolean isUnwritten(int causes, int producer) {
    return (causes & Causes.UNINITIALISED) != 0 && producer == Wave.NO_PRODUCER;
  }
}
