package dev.gpudiff.harness.triage.export;

import dev.gpudiff.harness.job.Dwords;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.job.Resource;
import dev.gpudiff.harness.quirk.Probe;
import dev.gpudiff.harness.quirk.Quirk;
import dev.gpudiff.results.ProbeResult;
import dev.gpudiff.results.SideResult;
import dev.gpudiff.results.report.PlainText;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The files that show a quirk to a driver team. They come from the registry, and need no device.
 */
public final class ProbeReproducer {
  /** What a probe that pins its subgroups is exported for. */
  private static final int SUBGROUP_SIZE = 32;

  private ProbeReproducer() {}

  /** Returns the content of each file, by name. */
  public static SortedMap<String, byte[]> files(Quirk quirk) {
    Probe probe = quirk.probe();
    Job job = probe.module().job(List.of(probe.input()), SUBGROUP_SIZE);
    Requirements requirements = new Requirements(job);
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put(Reproducer.MODULE, Dwords.toBytes(job.shader().spirv()));
    for (int index = 0; index < job.buffers().size(); index++) {
      Resource.Buffer buffer = job.buffers().get(index);
      files.put(JobFile.fileOf(index), Arrays.copyOf(buffer.content(), buffer.size()));
    }
    files.put(JobFile.NAME, utf8(new JobFile(job, Optional.empty()).yaml()));
    if (requirements.obstacle().isEmpty()) {
      files.put(Reproducer.SCRIPT, utf8(AmberScript.of(dispatched(job, probe))));
    }
    files.put("bug.md", utf8(text(quirk, requirements.obstacle())));
    return files;
  }

  /** The first invocation's outputs are judged, and they follow its inputs. */
  private static Dispatched dispatched(Job job, Probe probe) {
    List<Dispatched.Contents> buffers =
        job.buffers().stream().map(buffer -> Dispatched.Contents.unchecked(buffer.size())).toList();
    byte[] right = Dwords.toBytes(probe.right());
    int start = probe.input().size() * Integer.BYTES;
    System.arraycopy(right, 0, buffers.get(0).wanted(), start, right.length);
    System.arraycopy(right, 0, buffers.get(0).actual(), start, right.length);
    buffers.get(0).checked().set(start, start + right.length);
    return new Dispatched(
        job, SideResult.undispatched(SideResult.State.NOT_RUN, "", null), buffers);
  }

  private static String text(Quirk quirk, Optional<String> obstacle) {
    Probe probe = quirk.probe();
    List<String> facts = new ArrayList<>(List.of(quirk.about(), ""));
    facts.add("Input:    " + String.join(" ", Probe.hex(probe.input())));
    facts.add("Expected: " + String.join(" ", Probe.hex(probe.right())));
    if (!probe.wrong().isEmpty()) {
      facts.add("Actual:   " + String.join(" ", Probe.hex(probe.wrong())));
    } else if (probe.symptom() != ProbeResult.Ending.COMPLETED) {
      facts.add("Actual:   " + probe.symptom());
    }
    for (Quirk.Measurement each : quirk.measured()) {
      facts.add(
          (each.present() ? "Seen on:  " : "Right on: ") + each.driver() + " " + each.version());
    }
    quirk.reported().forEach(source -> facts.add("Reported: " + source));
    List<String> lines =
        new ArrayList<>(List.of("# A quirk of the kind `" + quirk.kind() + "`", ""));
    // Indented, so that nothing in a user's registry is taken for markup.
    facts.forEach(
        fact -> lines.add(("    " + PlainText.of(fact.replace('\n', ' '))).stripTrailing()));
    lines.add("");
    lines.add(
        obstacle
            .map(what -> "- There is no Amber script: the module needs " + what + ".")
            .orElse(
                "- To reproduce: `amber -d "
                    + Reproducer.SCRIPT
                    + "`. It passes on a driver that is right."));
    lines.add(
        "- In the buffer, each invocation's outputs follow its inputs. `"
            + JobFile.NAME
            + "` says how it is dispatched.");
    if (quirk.measured().stream().anyMatch(each -> each.driver().startsWith("emulated:"))) {
      lines.add(
          "- `emulated:radv` is RADV's machine code for gfx1030 in an interpreter, and no AMD hardware.");
    }
    return String.join("\n", lines) + "\n";
  }

  private static byte[] utf8(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }
}
