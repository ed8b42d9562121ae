package dev.gpudiff.harness.triage.export;

import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.engine.Judge.Judgement;
import dev.gpudiff.harness.engine.Oracle;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.side.Output;
import dev.gpudiff.harness.triage.bisect.Failure;
import dev.gpudiff.harness.triage.reduce.Signature;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.SideResult;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Head's dispatch in Vulkan's terms: buffers and offsets, with no guest left in it. */
record Dispatched(Job job, SideResult result, List<Ending> buffers) {
  /**
   * How one buffer ends.
   *
   * @param actual the same as wanted, if the dispatch gave no output
   * @param checked the bytes that are wrong, or are written and have a certain value
   * @param wrong the bytes that show the failure
   * @param tolerances the ULP by which the dword at an offset may be off
   */
  record Ending(
      byte[] wanted,
      byte[] actual,
      BitSet checked,
      BitSet wrong,
      Map<Integer, Integer> tolerances) {
    static Ending unchecked(int size) {
      return new Ending(
          new byte[size], new byte[size], new BitSet(), new BitSet(), new HashMap<>());
    }

    /** Returns 4 if each wrong byte lies in a dword that is checked whole, and else 1. */
    int elementBytes() {
      return wrong.stream().allMatch(index -> isChecked(index & -Integer.BYTES, Integer.BYTES))
          ? Integer.BYTES
          : 1;
    }

    boolean isChecked(int offset, int size) {
      return checked.nextClearBit(offset) >= offset + size;
    }

    /** Returns the offsets of the elements that hold a wrong byte. */
    IntStream wrongElements() {
      int size = elementBytes();
      return wrong.stream().map(index -> index & -size).distinct();
    }
  }

  /** Takes a judgement in which head has a module. */
  static Dispatched of(Oracle oracle, Judgement judgement) {
    Binding binding = ((Build.Ready) judgement.head().build()).binding();
    Job job = binding.job();
    Optional<Failure> failure = Failure.of(judgement);
    Optional<Output> wanted =
        failure.orElse(null) instanceof Failure.Changed changed
            ? Optional.of(changed.base())
            : oracle.wanted();
    List<Ending> buffers =
        job.buffers().stream().map(buffer -> Ending.unchecked(buffer.size())).toList();
    wanted.ifPresent(
        right -> {
          Comparison comparison =
              new Comparison(
                  oracle,
                  right,
                  judgement.head().output().orElse(right),
                  failure.map(Signature::bytesOf).orElseGet(BitSet::new));
          for (int index = 0; index < buffers.size(); index++) {
            comparison.fill(buffers.get(index), binding.layout().buffers().get(index).content());
          }
        });
    return new Dispatched(job, judgement.result().head(), buffers);
  }

  /** Returns an element as hexadecimal. */
  static String hex(byte[] bytes, int offset, int size) {
    return size == 1
        ? "0x" + HexFormat.of().toHexDigits(bytes[offset])
        : "0x"
            + HexFormat.of()
                .toHexDigits(Dwords.fromBytes(Arrays.copyOfRange(bytes, offset, offset + size))[0]);
  }

  /** Two images of guest memory, and the bytes of them that are wrong. */
  private record Comparison(Oracle oracle, Output wanted, Output actual, BitSet wrong) {
    void fill(Ending ending, Layout.Content content) {
      if (content instanceof Layout.Guest guest) {
        int offset = 0;
        for (GuestRange range : guest.ranges()) {
          int start = oracle.subject().memory().indexOf(range.address());
          for (int index = start; index < start + range.size(); index++) {
            fill(ending, offset++, index);
          }
        }
      } else if (content instanceof Layout.Status && wrong.get(wanted.image().length)) {
        ending.wanted()[0] = (byte) wanted.faults();
        ending.actual()[0] = (byte) actual.faults();
        ending.checked().set(0, Integer.BYTES);
        ending.wrong().set(0);
      }
    }

    private void fill(Ending ending, int offset, int index) {
      ending.wanted()[offset] = wanted.image()[index];
      ending.actual()[offset] = actual.image()[index];
      ending.wrong().set(offset, wrong.get(index));
      ending.checked().set(offset, wrong.get(index));
      if (oracle.reference() instanceof Finished done) {
        Optional<ReferenceResult.Openness> open = done.openness(index);
        if (open.isEmpty() && isInDwordOfInterest(done, index)) {
          ending.checked().set(offset);
        }
        open.flatMap(ReferenceResult.Openness::bound)
            .filter(bound -> bound.index() == index && bound.size() == Integer.BYTES)
            .ifPresent(bound -> ending.tolerances().put(offset, bound.ulp()));
      }
    }

    private boolean isInDwordOfInterest(Finished done, int index) {
      int start = index & -Integer.BYTES;
      for (int near = start; near < start + Integer.BYTES; near++) {
        if (wrong.get(near) || done.lastStore(near).isPresent()) {
          return true;
        }
      }
      return false;
    }
  }
}
