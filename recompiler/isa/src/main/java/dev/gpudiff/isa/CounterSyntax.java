package dev.gpudiff.isa;

import static dev.gpudiff.isa.Bits.bit;
import static dev.gpudiff.isa.Bits.bits;

import java.util.List;
import java.util.stream.Collectors;

/** How the counters of a wait are written. One that is left out has its largest value. */
record CounterSyntax(List<Counter> counters) {
  static final CounterSyntax WAITCNT =
      new CounterSyntax(
          List.of(
              new Counter("vmcnt", bits(0, 4).and(14, 2, 4)),
              new Counter("expcnt", bits(4, 3)),
              new Counter("lgkmcnt", bits(8, 6))));

  static final CounterSyntax DEPCTR =
      new CounterSyntax(
          List.of(
              new Counter("depctr_hold_cnt", bit(7)),
              new Counter("depctr_sa_sdst", bit(0)),
              new Counter("depctr_va_vdst", bits(12, 4)),
              new Counter("depctr_va_sdst", bits(9, 3)),
              new Counter("depctr_va_ssrc", bit(8)),
              new Counter("depctr_va_vcc", bit(1)),
              new Counter("depctr_vm_vsrc", bits(2, 3))));

  record Counter(String name, Bits bits) {
    int largest() {
      return bits.read(-1);
    }
  }

  /** Returns the bits that belong to a counter. */
  int used() {
    return counters.stream().mapToInt(counter -> (int) counter.bits.write(-1)).sum();
  }

  String print(int value) {
    boolean waitsForNothing = (value & used()) == used();
    return counters.stream()
        .filter(counter -> waitsForNothing || counter.bits.read(value) != counter.largest())
        .map(counter -> counter.name + "(" + counter.bits.read(value) + ")")
        .collect(Collectors.joining(" "));
  }

  int read(Cursor cursor) {
    int start = cursor.mark();
    boolean named = !cursor.name().isEmpty() && cursor.accept("(");
    cursor.reset(start);
    if (!named) {
      return ImmediateSyntax.readSixteenBits(cursor);
    }
    int value = used();
    do {
      boolean saturates = false;
      for (Counter counter : counters) {
        if (cursor.acceptCall(counter.name + "_sat")) {
          saturates = true;
          value = with(value, counter, cursor.integer(counter.name, 0, Integer.MAX_VALUE));
          break;
        }
      }
      if (!saturates) {
        Counter counter = counters.get(cursor.oneOf(counters.stream().map(Counter::name).toList()));
        cursor.expect("(");
        value = with(value, counter, cursor.integer(counter.name, 0, counter.largest()));
      }
      cursor.expect(")");
    } while (cursor.accept("&") || cursor.accept(",") || !cursor.atEnd());
    return value;
  }

  private static int with(int value, Counter counter, int count) {
    Bits bits = counter.bits;
    return (int) (value & ~bits.write(-1) | bits.write(Math.min(count, counter.largest())));
  }
}
