package dev.gpudiff.harness.device.radv;

import dev.gpudiff.harness.job.Inspection;
import dev.gpudiff.harness.job.Shader;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.EntryState.SystemSgpr;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.results.MachineCode;
import java.nio.BufferOverflowException;
import java.util.List;
import java.util.Map;

/**
 * The gfx1030 program that RADV made of a module.
 *
 * @param words the instructions, their padding and the constant data; not to be changed
 * @param codeWords how many of the words are instructions
 * @param vgprs how many a lane has of its own
 * @param sharesVgprs whether the halves of a wave64 exchange values through shared VGPRs, which a
 *     case cannot describe
 * @param userData the SGPRs from {@code s0} upward
 * @param systemSgprs the SGPRs that follow them
 * @param localIds how many of {@code v0} to {@code v2} hold the local id
 * @param validationErrors what the validation layer said of the pipeline
 */
public record Executable(
    int[] words,
    int codeWords,
    int waveSize,
    Dim3 workgroup,
    int vgprs,
    int ldsBytes,
    int scratchBytesPerLane,
    boolean sharesVgprs,
    FloatMode floatMode,
    List<Argument> userData,
    List<SystemSgpr> systemSgprs,
    int localIds,
    DescriptorTable table,
    MachineCode statistics,
    List<String> validationErrors) {

  /** Reads what RADV told of a shader whose buffers are in one descriptor set. */
  public static Executable read(Inspection told, Shader shader) throws RadvException {
    try {
      return told.recording().isPresent()
          ? recorded(told, told.recording().get())
          : parse(told, shader);
    } catch (BufferOverflowException | IndexOutOfBoundsException | NumberFormatException e) {
      throw RadvException.notUnderstood("a number in its text is cut short or out of range");
    }
  }

  private static Executable recorded(Inspection told, Inspection.Recording recording)
      throws RadvException {
    LaunchRegisters registers = LaunchRegisters.of(recording.commands());
    if (recording.code().length == 0) {
      throw RadvException.notUnderstood("nothing in its memory has the code's checksum");
    }
    Map<String, Long> statistics = told.statistics();
    int waveSize = told.subgroupSize();
    EntryLayout entry = registers.entry();
    return new Executable(
        recording.code(),
        (int) (find(statistics, "Code size") / Integer.BYTES),
        waveSize,
        registers.workgroup(),
        registers.vgprs(waveSize),
        registers.ldsBytes(),
        (int) (find(statistics, "Scratch size") / waveSize),
        registers.sharesVgprs(),
        registers.floatMode(),
        entry.userData(),
        entry.systemSgprs(),
        registers.localIds(),
        new DescriptorTable(recording.sampledImageBytes(), recording.combinedBytes(), true),
        machineCode(statistics, registers.vgprs(waveSize)),
        told.validationErrors());
  }

  private static Executable parse(Inspection told, Shader shader) throws RadvException {
    Map<String, Long> statistics = told.statistics();
    int codeWords = (int) (find(statistics, "Code size") / Integer.BYTES);
    int waveSize = told.subgroupSize();
    Nir nir = new Nir(find(told.representations(), "NIR Shader(s)"));
    String acoIr = find(told.representations(), "ACO IR");
    int vgprs = find(statistics, "VGPRs").intValue();
    EntryLayout entry = EntryLayout.of(nir, acoIr, waveSize);
    return new Executable(
        Assembly.words(
            find(told.representations(), "Assembly"), codeWords, find(statistics, "Hash")),
        codeWords,
        waveSize,
        nir.workgroup(),
        vgprs,
        find(statistics, "LDS size").intValue(),
        (int) (find(statistics, "Scratch size") / waveSize),
        acoIr.contains(" = p_bpermute "),
        FloatControls.modeOf(shader),
        entry.userData(),
        entry.systemSgprs(),
        /* localIds= */ 3,
        DescriptorTable.OF_MESA_22,
        machineCode(statistics, vgprs),
        told.validationErrors());
  }

  private static MachineCode machineCode(Map<String, Long> statistics, int vgprs)
      throws RadvException {
    return new MachineCode(
        find(statistics, "Instructions"),
        vgprs,
        // Every RDNA wave is given 128, so "SGPRs" never changes. This is how many it needs.
        find(statistics, "Pre-Sched SGPRs"),
        find(statistics, "Spilled VGPRs") + find(statistics, "Spilled SGPRs"),
        find(statistics, "Code size"));
  }

  private static <T> T find(Map<String, T> told, String name) throws RadvException {
    T value = told.get(name);
    if (value == null) {
      throw RadvException.notUnderstood("it has no '" + name + "', only " + told.keySet());
    }
    return value;
  }
}
