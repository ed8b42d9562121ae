package dev.gpudiff.cases.reference.memory;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A workgroup's LDS, and the order that its barriers give to its waves' accesses. */
public final class GroupMemory {
  private static final InitialMemory ZEROS =
      new InitialMemory() {
        @Override
        public boolean read(long address, byte[] into, int offset) {
          return true;
        }

        @Override
        public Optional<Range> allocation(long address) {
          return Optional.empty();
        }
      };

  final GlobalMemory global;
  final int number;
  final Pages<Page> lds = new Pages<>(base -> new Page(base, ZEROS, Range.EVERYWHERE));
  private final Map<Element.Target, Ledger> ledgers = new EnumMap<>(Element.Target.class);
  private int phase;
  private boolean barriersOrder = true;

  /** Starts the workgroup of the given number. */
  public GroupMemory(GlobalMemory global, int number) {
    this.global = global;
    this.number = number;
  }

  /** Orders all accesses so far before all that follow. */
  public void barrier() {
    if (barriersOrder) {
      finish();
      phase++;
    }
  }

  /** Notes that it is open which barriers a wave meets, so that from now on they prove no order. */
  public void distrustBarriers() {
    barriersOrder = false;
  }

  /** Ends the last phase. */
  public void finish() {
    ledgers.forEach((target, ledger) -> global.hindsight.close(scope(target), ledger));
    ledgers.clear();
  }

  /** Returns the ledger of this phase, or null when there is only one wave. */
  @Nullable Ledger betweenWaves(Element.Target target) {
    Ledger ledger = ledgers.get(target);
    if (ledger == null && global.program.wavesPerGroup() > 1) {
      ledger = global.hindsight.open(scope(target));
      ledgers.put(target, ledger);
    }
    return ledger;
  }

  void blurLds(int causes) {
    global.hindsight.blurLds(number, phase, causes);
  }

  int ldsBlur() {
    return global.hindsight.ldsBlur(number, phase);
  }

  private Hindsight.Scope scope(Element.Target target) {
    return new Hindsight.Scope(target, number, phase);
  }
}
