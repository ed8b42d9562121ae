package dev.gpudiff.harness.triage.export;

import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.harness.engine.Trial;
import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.judge.Oracle;
import dev.gpudiff.harness.judge.Output;
import dev.gpudiff.harness.side.Binding;
import dev.gpudiff.harness.side.Build;
import dev.gpudiff.harness.triage.Failure;
import dev.gpudiff.protocol.GuestRange;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.Verdict;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Head's dispatch in Vulkan's terms: buffers and offsets, with no guest left in it. */
record Dispatched(Job job, SideResult result, List<Contents> buffers) {
  /**
   * How one buffer ends.
   *
   * @param actual the same as wanted, if the dispatch gave no output
   * @param checked the bytes that are wrong, or are written and have a certain value
   * @param wrong the bytes that show the failure
   * @param tolerances the ULP by which the dword at an offset may be off
   */
  record Contents(
      byte[] wanted,
      byte[] actual,
      BitSet checked,
      BitSet wrong,
      Map<Integer, Integer> tolerances) {
    static Contents unchecked(int size) {
      return new Contents(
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

  /** Takes a trial in which head has a module. */
  static Dispatched of(Trial trial) {
    Oracle oracle = trial.oracle();
    Binding binding = ((Build.Ready) trial.build()).binding();
    Job job = binding.jobOn(trial.bench().device());
    Optional<Failure> failure = Failure.of(trial);
    Optional<Output> wanted = failure.flatMap(Failure::base).or(oracle::wanted);
    Optional<Output> actual =
        trial.result().verdict() == Verdict.FIXED
            ? trial.judgement().head().output()
            : trial.judgement().actual();
    List<Contents> buffers =
        job.buffers().stream().map(buffer -> Contents.unchecked(buffer.size())).toList();
    wanted.ifPresent(
        right -> {
          Comparison comparison =
              new Comparison(
                  oracle,
                  right,
                  actual.orElse(right),
                  failure.map(found -> found.signature().places()).orElseGet(BitSet::new));
          List<Layout.Content> contents = binding.contents();
          // Images come last, and a byte that one of them holds is expected of it alone.
          BitSet taken = new BitSet();
          for (int index = contents.size() - 1; index >= 0; index--) {
            if (job.buffers().get(index).output()) {
              comparison.fill(buffers.get(index), contents.get(index), taken);
            }
          }
        });
    return new Dispatched(job, trial.result().head(), buffers);
  }

  /** Returns an element as hexadecimal. */
  static String hex(byte[] bytes, int offset, int size) {
    return size == 1
        ? "0x" + HexFormat.of().toHexDigits(bytes[offset])
        : "0x"
            + HexFormat.of()
                .toHexDigits(Dwords.fromBytes(Arrays.copyOfRange(bytes, offset, offset + size))[0]);
  }

  /** Two states of guest memory, and the bytes of them that are wrong. */
  private record Comparison(Oracle oracle, Output wanted, Output actual, BitSet wrong) {
    void fill(Contents contents, Layout.Content content, BitSet taken) {
      if (content instanceof Layout.Guest guest) {
        for (int piece = 0; piece < guest.ranges().size(); piece++) {
          GuestRange range = guest.ranges().get(piece);
          int offset = guest.offsets().get(piece).intValue();
          int start = oracle.subject().memory().indexOf(range.address());
          for (int index = start; index < start + range.size(); index++) {
            if (!taken.get(index)) {
              fill(contents, offset + index - start, index);
            }
          }
          taken.set(start, start + range.size());
        }
      } else if (content instanceof Layout.Status && wrong.get(wanted.bytes().length)) {
        contents.wanted()[0] = (byte) wanted.faults();
        contents.actual()[0] = (byte) actual.faults();
        contents.checked().set(0, Integer.BYTES);
        contents.wrong().set(0);
      }
    }

    private void fill(Contents contents, int offset, int index) {
      contents.wanted()[offset] = wanted.bytes()[index];
      contents.actual()[offset] = actual.bytes()[index];
      contents.wrong().set(offset, wrong.get(index));
      int dword = index & -Integer.BYTES;
      contents
          .checked()
          .set(
              offset,
              oracle.subject().guest().isPresent()
                  ? wrong.get(index)
                  : !wrong.get(dword, dword + Integer.BYTES).isEmpty());
      if (oracle.reference() instanceof Finished done) {
        Optional<ReferenceResult.Openness> open = done.openness(index);
        if (open.isEmpty() && isInDwordOfInterest(done, index)) {
          contents.checked().set(offset);
        }
        open.flatMap(ReferenceResult.Openness::bound)
            .filter(bound -> bound.index() == index && bound.size() == Integer.BYTES)
            .ifPresent(bound -> contents.tolerances().put(offset, bound.ulp()));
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
