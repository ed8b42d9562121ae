package dev.gpudiff.cases.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.Part;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.format.CaseFiles;
import dev.gpudiff.cases.reference.Reference;
import dev.gpudiff.cases.reference.ReferenceResult;
import dev.gpudiff.cases.reference.ReferenceResult.Finished;
import dev.gpudiff.cases.reference.ReferenceResult.Reason;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.FloatMode;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.OperandType;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.Variant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.testng.annotations.BeforeClass;
import org.testng.annotations.Test;

/** Runs every sweep in the reference, and looks at what ran. */
public class SweepsTest {
  private static final Pattern COMMONEST =
      Pattern.compile(
          "s_(mov_b..|and_b..|and_saveexec_b..|lsh[lr]_b32|add_u32|mul_i32|cselect_b32|cmp_.._.32"
              + "|branch|cbranch_scc.|waitcnt|endpgm|buffer_load_dwordx.)|buffer_(load|store)_dword.*"
              + "|v_(mov_b32|add_nc_u32|lshlrev_b32|lshl_add_u32|cndmask_b32|cmp_gt_i32)");

  private record Run(Case sweep, Finished result) {}

  private final List<Run> runs = new ArrayList<>();

  @BeforeClass
  void runAll() {
    Sweeps.all()
        .forEach(
            (name, yaml) -> {
              Case sweep = CaseFiles.parse(name, yaml);
              ReferenceResult result = Reference.run(sweep);
              assertThat(result).as(name).isInstanceOf(Finished.class);
              runs.add(new Run(sweep, (Finished) result));
            });
  }

  private List<Instruction> executed() {
    return runs.stream().flatMap(run -> run.result.executed().stream()).toList();
  }

  @Test
  void leavesOpenOnlyApproximationsAndPermittedSets() {
    for (Run run : runs) {
      String name = run.sweep.name();
      Set<Reason> allowed = name.endsWith("approximate") ? Set.of(Reason.APPROXIMATE) : Set.of();
      Set<Reason> reasons =
          IntStream.range(0, run.result.bytes().length)
              .mapToObj(run.result::openness)
              .flatMap(openness -> openness.stream())
              .filter(open -> open.permitted().isEmpty())
              .map(ReferenceResult.Openness::reason)
              .collect(Collectors.toSet());
      assertThat(reasons).as(name).isSubsetOf(allowed);
      assertThat(run.result.faults()).as(name).isZero();
      assertThat(run.result.writtenBytes()).as(name).isGreaterThan(run.result.openBytes());
    }
  }

  @Test
  void storesAResultThatNamesEachSupportedOpcode() {
    Set<Opcode> named =
        runs.stream()
            .flatMap(
                run ->
                    IntStream.range(0, run.result.bytes().length / 4)
                        .mapToObj(dword -> run.result.lastStore(4 * dword)))
            .flatMap(store -> store.flatMap(ReferenceResult.Access::producer).stream())
            .map(Instruction::opcode)
            .collect(Collectors.toSet());
    // These need only run: s_getreg names what s_setreg wrote, and a move names its source.
    named.addAll(
        executed().stream()
            .map(Instruction::opcode)
            .filter(opcode -> opcode.mnemonic().matches("s_(setreg|mov_|movrel).*"))
            .toList());
    Set<Format> alu = EnumSet.range(Format.SOP1, Format.SOPK);
    alu.addAll(EnumSet.range(Format.VOP1, Format.VOP3P));
    assertThat(
            Opcodes.all().stream()
                .filter(opcode -> alu.contains(opcode.format()) && Reference.supports(opcode))
                .filter(opcode -> !named.contains(opcode))
                .map(Opcode::mnemonic))
        .allMatch(
            mnemonic ->
                mnemonic.matches(
                    "s_(.*pc_b64|call_b64|waitcnt_.*|subvector_.*|version)|v_(nop|pipeflush|clrexcp)"));
  }

  @Test
  void everyPartRunsItsInstructionAndNeedsNoOther() {
    for (Run run : runs) {
      List<Part> parts = run.sweep.parts();
      Set<String> ranOwn = new HashSet<>();
      for (Instruction each : run.result.executed()) {
        run.sweep
            .partAt(each.offset())
            .filter(part -> part.mnemonic().equals(each.opcode().mnemonic()))
            .ifPresent(part -> ranOwn.add(part.name()));
      }
      assertThat(parts.stream().map(Part::name)).isNotEmpty().isSubsetOf(ranOwn);
      Runs.assertIndependent(
          run.sweep, run.result.bytes(), Families.every(5, parts.size() - 1, parts));
    }
  }

  @Test
  void scaffoldingKeepsToTheCommonestOpcodes() {
    for (Run run : runs) {
      for (Instruction each : run.result.executed()) {
        Optional<String> own = run.sweep.partAt(each.offset()).map(Part::mnemonic);
        String mnemonic = each.opcode().mnemonic();
        if (!own.equals(Optional.of(mnemonic))
            && !run.sweep
                .name()
                .matches("sweep/(descriptors/|feeds/lanes|.*mode-reg|.*switched).*")) {
          assertThat(mnemonic).as("%s, %s", run.sweep.name(), own).matches(COMMONEST);
        }
      }
    }
  }

  @Test
  void everyMaskWriterRunsUnderAPartialExec() {
    Families families = new Families();
    List<Opcode> writers = new ArrayList<>(families.compares(any -> true));
    writers.addAll(families.arithmetic(opcode -> opcode.has(Role.MASK_DST)));
    assertThat(
            runs.stream()
                .flatMap(run -> run.sweep.parts().stream())
                .filter(part -> part.name().contains("under a partial EXEC"))
                .map(part -> Opcodes.named(part.mnemonic())))
        .containsAll(writers);
  }

  @Test
  void smallGraphsAreCountedOnceAndToldApart() {
    assertThat(FlowGraph.every(1)).map(FlowGraph::toString).containsExactly("0>0x");
    assertThat(FlowGraph.everyAcyclic(2)).isEmpty();
    assertThat(FlowGraph.everyAcyclic(3)).map(FlowGraph::toString).containsExactly("0>12 1>2x 2>x");
    FlowGraph twoWaysIn = new FlowGraph(List.of(List.of(1, 2), List.of(2, 3), List.of(1, 3)));
    assertThat(FlowGraph.every(3)).contains(twoWaysIn);
    assertThat(twoWaysIn.isReducible()).isFalse();
    assertThat(FlowGraph.every(2)).isNotEmpty().allMatch(FlowGraph::isReducible);
  }

  @Test
  void usesEveryEncodingAndModifier() {
    List<Instruction> executed = executed();
    assertThat(executed.stream().map(Instruction::variant).distinct()).contains(Variant.values());
    for (Field field : EnumSet.range(Field.NEG, Field.LANE_SELECTS)) {
      assertThat(values(executed, field)).as(field.name()).hasSizeGreaterThan(1);
    }
    assertThat(values(executed, Field.OMOD)).hasSize(4);
    assertThat(values(executed, Field.DST_UNUSED)).hasSize(3);
    for (Field selector : List.of(Field.SRC0_SEL, Field.SRC1_SEL, Field.DST_SEL)) {
      assertThat(values(executed, selector)).as(selector.name()).hasSize(7);
    }
  }

  private static Set<Integer> values(List<Instruction> instructions, Field field) {
    return instructions.stream()
        .filter(instruction -> instruction.fields().containsKey(field))
        .map(instruction -> instruction.field(field))
        .collect(Collectors.toSet());
  }

  @Test
  void putsEachKindOfConstantInEachTypeOfSource() {
    List<Instruction> executed = executed();
    for (int code : List.of(192, 208, 242, 248, Operand.Constant.LITERAL)) {
      assertThat(
              executed.stream()
                  .filter(
                      instruction ->
                          instruction.operands().get(Role.SRC0) instanceof Operand.Constant constant
                              && constant.code() == code)
                  .map(instruction -> instruction.opcode().type(Role.SRC0))
                  .distinct())
          .as("source code %d", code)
          .containsAll(EnumSet.range(OperandType.B16, OperandType.PK_F16));
    }
  }

  @Test
  void coversEveryModeAndWaveSize() {
    List<FloatMode> modes =
        runs.stream().map(run -> run.sweep.program().entry().floatMode()).toList();
    for (Function<FloatMode, Integer> field :
        List.<Function<FloatMode, Integer>>of(
            FloatMode::round32,
            FloatMode::round16And64,
            FloatMode::denorm32,
            FloatMode::denorm16And64)) {
      assertThat(modes.stream().map(field)).contains(0, 1, 2, 3);
    }
    assertThat(modes).anyMatch(FloatMode::ieee).anyMatch(mode -> !mode.dx10Clamp());
    assertThat(runs.stream().map(run -> run.sweep.program().waveSize())).contains(32, 64);
  }
}
