package dev.gpudiff.harness.quirk;

import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.ProbeResult.Ending;
import dev.gpudiff.results.ProbeResult.Status;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A small module that shows a quirk without any recompiler.
 *
 * @param symptom {@link Ending#COMPLETED}, unless the quirk is a crash or a hang
 * @param permitted another output that Vulkan allows, and that is not the quirk; or empty
 * @param wrong the output of a driver with the quirk; empty where that is not known
 * @param hazardous whether it can hang or lose a GPU
 */
public record Probe(
    ProbeModule module,
    List<Integer> input,
    List<Integer> right,
    List<Integer> wrong,
    Ending symptom,
    boolean hazardous,
    List<Integer> permitted) {
  /** Makes a probe with one right output. */
  public Probe(
      ProbeModule module,
      List<Integer> input,
      List<Integer> right,
      List<Integer> wrong,
      Ending symptom,
      boolean hazardous) {
    this(module, input, right, wrong, symptom, hazardous, List.of());
  }

  /** Returns dwords as files and reports spell them. */
  public static List<String> hex(List<Integer> dwords) {
    return dwords.stream().map(dword -> "0x" + HexFormat.of().toHexDigits(dword)).toList();
  }

  /** Returns a checksum that changes whenever something else would be dispatched. */
  public String identity() {
    CRC32 checksum = new CRC32();
    checksum.update(
        (module.text()
                + module.pinned()
                + input
                + module.image().map(ProbeImage::toString).orElse(""))
            .getBytes(StandardCharsets.UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  /** Returns what a reading shows by itself, which is never new or stale. */
  Status judge(ProbeResult.Reading reading) {
    if (reading.ending() == Ending.NOT_RUN) {
      return Status.NOT_RUN;
    }
    if (reading.output().equals(hex(right))
        || (!permitted.isEmpty() && reading.output().equals(hex(permitted)))) {
      return Status.ABSENT;
    }
    boolean known = reading.ending() == symptom && reading.output().equals(hex(wrong));
    return known ? Status.PRESENT : Status.OTHER;
  }
}
