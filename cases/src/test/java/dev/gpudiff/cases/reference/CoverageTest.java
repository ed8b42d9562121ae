package dev.gpudiff.cases.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.reference.memory.InitialMemory;
import dev.gpudiff.cases.reference.memory.Range;
import dev.gpudiff.cases.reference.semantics.InstructionSet;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Opcode;
import dev.gpudiff.isa.Opcodes;
import dev.gpudiff.isa.Trait;
import java.util.Arrays;
import java.util.Optional;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** What the reference models, and how it says what it does not. */
public class CoverageTest {
  @Test
  public void everyDefinitionNamesAnOpcode() {
    assertThat(Opcodes.all().stream().map(Opcode::mnemonic))
        .containsAll(InstructionSet.mnemonics());
  }

  @Test
  public void onlyRaysGraphicsGdsAndTrapsAreLeftOut() {
    assertThat(
            Opcodes.all().stream()
                .filter(opcode -> !Reference.supports(opcode))
                .filter(opcode -> !opcode.has(Trait.GDS_ONLY))
                .map(Opcode::mnemonic)
                .filter(mnemonic -> !mnemonic.startsWith("v_interp")))
        .containsExactlyInAnyOrder(
            "exp",
            "image_bvh64_intersect_ray",
            "image_bvh_intersect_ray",
            "image_gather4h",
            "image_msaa_load",
            "s_code_end",
            "s_endpgm_ordered_ps_done",
            "s_endpgm_saved",
            "s_rfe_b64",
            "s_sendmsg",
            "s_sendmsghalt",
            "s_trap",
            "v_illegal");
  }

  @DataProvider
  public Object[][] unsupported() {
    return new Object[][] {
      {"s_trap 2", "s_trap at 0x4"},
      {
        "image_load v1, v[2:4], s[0:7] dmask:1 dim:SQ_RSRC_IMG_2D_MSAA",
        "image_load with a multisampled image at 0x4"
      },
      {"ds_write_b32 v0, v0 gds", "ds_write_b32 with gds at 0x4"},
      {"s_sethalt 1", "s_sethalt at 0x4"},
      {"s_setpc_b64 s[4:5]", "outside the code"},
      {".long 0xffffffff", "cannot decode the instruction at 0x4"},
    };
  }

  @Test(dataProvider = "unsupported")
  public void namesWhatItDoesNotModel(String code, String reason) {
    assertThat(Reference.run(Guest.caseOf("", code)))
        .isInstanceOfSatisfying(
            ReferenceResult.Unsupported.class,
            result -> assertThat(result.reason()).contains(reason));
  }

  @Test
  public void reportsOnlyWhatRan() {
    Guest guest = Guest.run("workgroup: [64, 1, 1]", "s_branch over;; s_trap 2;; over:");
    assertThat(guest.result().executed())
        .extracting(Instruction::mnemonic)
        .containsExactly("v_lshlrev_b32", "s_branch", "s_endpgm");
    assertThat(guest.result().steps()).isEqualTo(6);
  }

  @Test
  public void stopsAtTheStepBudget() {
    assertThat(Reference.run(Guest.caseOf("", "again:;; s_branch again"), 1000))
        .isEqualTo(new ReferenceResult.Endless(1000));
  }

  @Test(timeOut = 60_000)
  public void givesUpOnAnEndlessLoop() {
    assertThat(Reference.run(Guest.caseOf("", "again:;; s_branch again")))
        .isInstanceOf(ReferenceResult.Endless.class);
  }

  @Test
  public void runsOnMemoryMadeOnFirstTouch() {
    InitialMemory everywhere =
        new InitialMemory() {
          @Override
          public boolean read(long address, byte[] into, int offset) {
            Arrays.fill(into, offset, offset + LINE, (byte) (address >> 40));
            return true;
          }

          @Override
          public Optional<Range> allocation(long address) {
            return Optional.empty();
          }
        };
    Case copy =
        Guest.caseOf(
            "workgroup: [1, 1, 1]",
            """
            v_mov_b32 v2, 0;; v_mov_b32 v3, 0x700
            global_load_ubyte v1, v[2:3], off
            v_mov_b32 v3, 0x900
            global_store_byte v[2:3], v1, off offset:5
            """);
    Outcome outcome =
        Reference.run(
            new Launch(copy.program(), Dim3.ONE, everywhere),
            finished -> finished,
            failure -> {
              throw new AssertionError(failure);
            });
    assertThat(outcome.written()).containsExactly(0x900_0000_0005L);
    assertThat(outcome.byteAt(0x900_0000_0005L)).isEqualTo((byte) 7);
  }
}
