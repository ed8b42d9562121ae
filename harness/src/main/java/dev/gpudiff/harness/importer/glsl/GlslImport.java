package dev.gpudiff.harness.importer.glsl;

import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.importer.ImportReport;
import dev.gpudiff.cases.importer.ImportReport.LeftOut;
import dev.gpudiff.cases.importer.OutputFolder;
import dev.gpudiff.harness.device.Device;
import dev.gpudiff.harness.device.DeviceSet;
import dev.gpudiff.harness.device.RadvCompiler;
import dev.gpudiff.harness.host.Threads;
import dev.gpudiff.harness.job.Job;
import dev.gpudiff.harness.side.pair.CannotRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes a case for each compute shader. */
public final class GlslImport {
  /** What came of one shader. With no text it was left out, and the one remark says why. */
  private record Result(Optional<String> text, List<String> remarks) {}

  private final List<Device> witnesses;
  private final RadvCompiler radv;

  /** The first of the devices that can run an original gives its expected bytes. */
  public GlslImport(DeviceSet devices, RadvCompiler radv) {
    witnesses = Original.witnesses(devices);
    this.radv = radv;
  }

  /** Returns the job that runs a shader as it was written, on its inputs. */
  public static Job originalJob(Path file) {
    try {
      return Original.read(file).job();
    } catch (CannotRun e) {
      throw new InputException(file + ": " + e.reason());
    }
  }

  /** Imports the shaders at or below some paths into a folder. */
  public ImportReport run(List<Path> paths, Path folder) {
    try (OutputFolder output = new OutputFolder(folder)) {
      List<Map.Entry<Path, String>> sources = List.copyOf(Original.find(paths, output).entrySet());
      List<Result> results =
          Threads.map(sources, Threads.cores(), source -> convert(source.getKey()));
      List<LeftOut> leftOut = new ArrayList<>();
      List<String> notes = new ArrayList<>();
      for (int i = 0; i < sources.size(); i++) {
        Map.Entry<Path, String> source = sources.get(i);
        Result result = results.get(i);
        if (result.text().isPresent()) {
          output.addCase(source.getValue(), result.text().get());
          result
              .remarks()
              .forEach(remark -> notes.add(source.getKey() + " is imported, but " + remark));
        } else {
          leftOut.add(new LeftOut(source.getKey().toString(), result.remarks().get(0)));
        }
      }
      ImportReport report = ImportReport.of(output.cases(), leftOut, notes);
      output.commit();
      return report;
    }
  }

  private Result convert(Path file) {
    try {
      ShaderCase draft = draft(Original.read(file));
      return new Result(Optional.of(draft.finish()), draft.caveats());
    } catch (CannotRun e) {
      return new Result(Optional.empty(), List.of(e.reason()));
    }
  }

  private ShaderCase draft(Original original) throws CannotRun {
    List<String> refusals = new ArrayList<>();
    for (Device witness : witnesses) {
      Original.Output output;
      try {
        output = original.runOn(witness);
      } catch (CannotRun e) {
        refusals.add(e.reason());
        continue;
      }
      return new ShaderCase(original, witness, output, radv);
    }
    throw new CannotRun("no device runs the original: " + String.join("; ", refusals));
  }
}
