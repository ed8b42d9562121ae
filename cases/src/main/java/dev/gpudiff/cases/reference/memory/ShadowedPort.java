package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Lanes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;
import org.jspecify.annotations.Nullable;

/** A port that keeps track of open bits, races and the last store to each byte. */
public final class ShadowedPort implements Port {
  /** Keeps the keys of atomics apart from those of plain stores, which are bytes. */
  private static final int ATOMIC_KEYS = Integer.MIN_VALUE;

  private final GroupMemory group;
  private final GlobalMemory global;
  private final int wave;
  private final Value old = new Value();
  private long openings;

  /** Connects the wave of the given index in its workgroup. */
  public ShadowedPort(GroupMemory group, int wave) {
    this.group = group;
    this.global = group.global;
    this.wave = wave;
  }

  @Override
  public Transaction begin(Instruction instruction) {
    return new Transaction(instruction, group.number, wave);
  }

  /** Returns a count that grows whenever a store that may not happen opens more bits. */
  public long openings() {
    return openings;
  }

  @Override
  public boolean holds(Range image) {
    global.initial.touchingImage(image);
    return global.initial.allocation(image.start()).isPresent()
        ? global.isAllocated(image)
        : isMapped(image.start()) && isMapped(image.start() + image.size() - 1);
  }

  @Override
  public Value load(Transaction transaction, Element element, Value into) {
    into.set(0);
    if (admit(transaction, element, Faults.LOAD)) {
      peek(element, into);
      observe(element, into);
    }
    return into.open(Bits.low(8 * element.size), element.addressCauses);
  }

  @Override
  public void store(Transaction transaction, Element element, Value value) {
    if (!admit(transaction, element, Faults.STORE)) {
      return;
    }
    peek(element, old);
    int races = enter(element, old, value, false, 0);
    long differing = (old.bits() ^ value.bits()) | old.open() | value.open();
    for (int index = 0; index < element.size; ) {
      long address = element.byteAddress(index);
      Page page = page(element, address);
      int end = index + element.runAt(index);
      for (int at = Pages.offset(address); index < end; index++, at++) {
        int rival = page.laneOf(at, transaction);
        if (rival >= 0 && rival != element.lane && (differing >>> 8 * index & 0xff) != 0) {
          races |= Causes.RACY;
        }
      }
    }
    put(transaction, element, value, races);
  }

  @Override
  public void update(
      Transaction transaction,
      Element element,
      Update update,
      Value data,
      Value second,
      @Nullable Lanes returned) {
    global.atomics.run(this, transaction, element, update, data, second, returned);
  }

  @Override
  public void endUpdates(Transaction transaction, @Nullable Lanes returned) {
    global.atomics.finish(this, transaction, returned);
  }

  /** Returns whether an element is there to be touched, and notes any fault or stray store. */
  boolean admit(Transaction transaction, Element element, int fault) {
    if (element.addressCauses != 0) {
      stray(element, fault);
    }
    if (element.target != Element.Target.MEMORY) {
      return element.target == Element.Target.LDS
          && element.address + element.size <= global.program.ldsBytes();
    }
    if (element.actual) {
      global.initial.touching(element.lane, element.address);
    }
    boolean first = isMapped(element.address);
    boolean last = isMapped(element.byteAddress(element.size - 1));
    if (first && last) {
      global.hindsight.route(element, global.pages, fault == Faults.STORE);
      return true;
    }
    global.faults().raise(fault, transaction, element);
    return element.gap != 0 && (first || last);
  }

  /** Reads an element as it is now, whoever else may write it. */
  void peek(Element element, Value into) {
    long bits = 0;
    long open = 0;
    int causes = 0;
    for (int index = 0; index < element.size; ) {
      long address = element.byteAddress(index);
      Page page = page(element, address);
      int end = index + element.runAt(index);
      for (int at = Pages.offset(address); index < end; index++, at++) {
        if (!faultsAlone(element, page, at)) {
          bits |= (page.bytes[at] & 0xffL) << 8 * index;
          open |= (page.open[at] & 0xffL) << 8 * index;
          causes |= page.causes[at];
        }
      }
    }
    into.set(bits, open, causes);
  }

  /** Enters a read, and opens the bytes that other waves may have changed under it. */
  void observe(Element element, Value value) {
    Ledger waves = betweenWaves(element);
    Ledger groups = betweenGroups(element);
    boolean inLds = element.target == Element.Target.LDS;
    for (int index = 0; index < element.size; index++) {
      long address = element.byteAddress(index);
      int causes =
          (inLds ? group.ldsBlur() : global.hindsight.blurAt(address))
              | (waves == null ? 0 : waves.read(address, wave))
              | (groups == null ? 0 : groups.read(address, group.number));
      value.open(0xffL << 8 * index, causes);
    }
  }

  /**
   * Enters a write, and returns why the order of waves may change what it leaves, or 0.
   *
   * @param key equal for atomics that commute
   */
  int enter(Element element, Value before, Value after, boolean atomic, int key) {
    Ledger waves = betweenWaves(element);
    Ledger groups = betweenGroups(element);
    long differing = (before.bits() ^ after.bits()) | before.open() | after.open();
    int races = 0;
    for (int index = 0; index < element.size && (waves != null || groups != null); ) {
      long address = element.byteAddress(index);
      Ledger.Write write =
          new Ledger.Write(
              Pages.offset(address),
              element.runAt(index),
              after.bits() >>> 8 * index,
              after.open() >>> 8 * index,
              atomic ? key | ATOMIC_KEYS : 0,
              (differing & Bits.low(8 * element.size)) != 0,
              element.doubt == 0 && element.addressCauses == 0);
      races |= waves == null ? 0 : waves.write(address, wave, write);
      races |= groups == null ? 0 : groups.write(address, group.number, write);
      index += write.size();
    }
    return races;
  }

  /** Writes an element, all open if there are races. One that may not happen only opens bits. */
  void put(Transaction transaction, Element element, Value value, int races) {
    for (int index = 0; index < element.size; index += element.runAt(index)) {
      putRun(transaction, element, index, value, races);
    }
  }

  private void putRun(Transaction transaction, Element element, int first, Value value, int races) {
    int doubt = element.doubt | element.addressCauses;
    long address = element.byteAddress(first);
    Page page = page(element, address);
    int end = first + element.runAt(first);
    for (int index = first, at = Pages.offset(address); index < end; index++, at++) {
      if (faultsAlone(element, page, at)) {
        continue;
      }
      byte bits = (byte) (value.bits() >>> 8 * index);
      byte open = races != 0 ? -1 : (byte) (value.open() >>> 8 * index);
      int causes = value.causes() | races;
      if (doubt != 0) {
        open |= (byte) (page.open[at] | (page.bytes[at] ^ bits));
        causes |= page.causes[at] | doubt;
        openings += open == page.open[at] ? 0 : 1;
        page.touch();
      }
      page.open[at] = open;
      page.causes[at] = open == 0 ? 0 : (byte) causes;
      if (element.actual) {
        page.bytes[at] = bits;
        page.record(at, transaction, element, index);
      }
    }
  }

  /** Accounts for all the places where an element with an open address may land. */
  private void stray(Element element, int fault) {
    boolean writes = fault == Faults.STORE;
    if (writes && element.mayReachLds) {
      group.blurLds(element.addressCauses);
    }
    if (element.target == Element.Target.LDS) {
      return;
    }
    if (global.isScratch(element.address)) {
      if (writes) {
        openScratch(element);
      }
      return;
    }
    Range reach = global.reach(element);
    if (!global.isAllocated(reach)) {
      global.faults().suspect(fault);
    }
    if (writes) {
      global.hindsight.blur(reach, element.addressCauses);
    }
  }

  /** Opens a lane's whole private segment. */
  private void openScratch(Element element) {
    Program program = global.program;
    long row = 4L * program.waveSize();
    long share = (long) program.scratch().bytesPerLane() * program.waveSize();
    long start = element.address - (element.address - global.scratch.start()) % share;
    for (long offset = 4L * element.lane; offset < share; offset += row) {
      for (long address = start + offset; address < start + offset + 4; address++) {
        Page page = global.pages.at(address);
        int at = Pages.offset(address);
        openings += page.open[at] == -1 ? 0 : 1;
        page.open[at] = -1;
        page.causes[at] |= (byte) element.addressCauses;
      }
    }
  }

  /** A lane's dwords of scratch lie apart, so an admitted element may have one that is unmapped. */
  private static boolean faultsAlone(Element element, Page page, int at) {
    return element.gap != 0 && !page.isMapped(at);
  }

  private boolean isMapped(long address) {
    return global.pages.at(address).isMapped(Pages.offset(address));
  }

  private Page page(Element element, long address) {
    return (element.target == Element.Target.LDS ? group.lds : global.pages).at(address);
  }

  private @Nullable Ledger betweenWaves(Element element) {
    return isPrivate(element) ? null : group.betweenWaves(element.target);
  }

  private @Nullable Ledger betweenGroups(Element element) {
    return element.target == Element.Target.LDS || isPrivate(element) ? null : global.betweenGroups;
  }

  private boolean isPrivate(Element element) {
    return element.target == Element.Target.MEMORY && global.isScratch(element.address);
  }
}
