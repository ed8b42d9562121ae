package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.isa.Program;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The address space that all workgroups share, through one pass over a dispatch. */
public final class GlobalMemory {
  private static final byte[] DETERMINED = new byte[Pages.SIZE];

  final Pages<Page> pages;
  final Range scratch;
  final Program program;
  final Hindsight hindsight;
  final AtomicBatch atomics = new AtomicBatch();

  /** Absent when there is only one workgroup, and once the pass has ended. */
  @Nullable Ledger betweenGroups;

  final InitialMemory initial;
  private final Faults faults = new Faults();

  /** Starts from the initial contents. */
  public GlobalMemory(InitialMemory initial, Program program, int groups, Hindsight hindsight) {
    this.initial = initial;
    this.program = program;
    this.hindsight = hindsight;
    long lanes = (long) groups * program.wavesPerGroup() * program.waveSize();
    Range junk = new Range(program.scratch().address(), lanes * program.scratch().bytesPerLane());
    scratch = junk;
    pages = new Pages<>(base -> new Page(base, initial, junk));
    betweenGroups = groups > 1 ? hindsight.open(Hindsight.Scope.DISPATCH) : null;
  }

  /** Ends the pass. */
  public void finish() {
    if (betweenGroups != null) {
      hindsight.close(Hindsight.Scope.DISPATCH, betweenGroups);
      betweenGroups = null;
    }
  }

  public Faults faults() {
    return faults;
  }

  /** Returns whether an address belongs to some lane's private segment. */
  public boolean isScratch(long address) {
    return scratch.contains(address);
  }

  /** Returns the addresses of the pages that were, or might have been, written, in order. */
  public LongStream writtenPages() {
    return pages
        .bases()
        .filter(base -> Objects.requireNonNull(pages.find(base)).isWritten())
        .sorted();
  }

  /** Returns up to eight bytes as they are now. */
  public long read(long address, int size) {
    long bits = 0;
    for (int index = 0; index < size; index++) {
      bits |= (pages.at(address + index).bytes[Pages.offset(address + index)] & 0xffL) << 8 * index;
    }
    return bits;
  }

  /** Returns the bytes of a page that another pass has otherwise, or otherwise open. */
  public LongStream differences(GlobalMemory other, long base) {
    Page mine = pages.at(base);
    Page theirs = other.pages.at(base);
    LongStream.Builder addresses = LongStream.builder();
    for (int at = 0; at < Pages.SIZE; at++) {
      if (mine.bytes[at] != theirs.bytes[at] || mine.open[at] != theirs.open[at]) {
        addresses.add(base + at);
      }
    }
    return addresses.build();
  }

  /**
   * Gives up its own record of who stored each byte, which is most of its size, for that of another
   * pass, wherever both stored to the same bytes. Both must have ended.
   */
  public void borrowStores(GlobalMemory other) {
    writtenPages().forEach(base -> pages.at(base).borrowLog(other.pages.at(base)));
  }

  /** Returns whether the page around an address has any open byte that a store reached. */
  public boolean hasOpenBytes(long address) {
    Page page = pages.find(address);
    return page != null && !Arrays.equals(page.open, DETERMINED);
  }

  /** Returns whether a byte was stored to. */
  public boolean isWritten(long address) {
    Page page = pages.find(address);
    return page != null && page.isWritten(Pages.offset(address));
  }

  /** Returns a byte that was stored to. */
  public byte storedByte(long address) {
    Page page = Objects.requireNonNull(pages.find(address));
    return page.bytes[Pages.offset(address)];
  }

  /** Returns why a byte is open, or 0. */
  public int causes(long address) {
    Page page = pages.find(address);
    return hindsight.blurAt(address) | (page == null ? 0 : page.causes[Pages.offset(address)]);
  }

  /** Returns the last store to a byte. */
  public Optional<Stored> lastStore(long address) {
    Page page = pages.find(address);
    return page == null ? Optional.empty() : page.lastStore(address);
  }

  /**
   * Returns all that an element with an open address may touch. An address that depends on the
   * order of lanes and waves is taken to stay in its allocation; any other may point anywhere.
   */
  Range reach(Element element) {
    if (element.reach != null) {
      return element.reach;
    }
    boolean byOrder = (element.addressCauses & (Causes.RACY | Causes.ATOMIC_ORDER)) != 0;
    return byOrder
        ? initial.allocation(element.address).orElse(Range.EVERYWHERE)
        : Range.EVERYWHERE;
  }

  /** Returns whether a range lies within one allocation, and so cannot fault. */
  boolean isAllocated(Range range) {
    return range.size() == 0
        || (range.size() > 0
            && initial
                .allocation(range.start())
                .filter(allocation -> allocation.contains(range.start() + range.size() - 1))
                .isPresent());
  }
}
