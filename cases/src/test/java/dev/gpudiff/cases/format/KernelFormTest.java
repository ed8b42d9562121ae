package dev.gpudiff.cases.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.gpudiff.cases.Case;
import dev.gpudiff.cases.InputException;
import dev.gpudiff.cases.Runs;
import dev.gpudiff.cases.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.testng.annotations.DataProvider;
import org.testng.annotations.Test;

/** Compiled kernels find what a runtime would have set up. */
public class KernelFormTest {
  private static final String SOURCE =
      """
      #pragma OPENCL EXTENSION __cl_clang_function_pointers : enable
      typedef struct { int scale; short bias; } Line;
      constant int primes[] = {2, 3, 5, 7};
      constant int *constant pointers[] = {primes + 1, primes + 3};
      global int counter = 40;
      __attribute__((noinline)) int twice(int x) { return 2 * x; }
      __attribute__((noinline)) int sum(int n, int *total) {
        int below = 0;
        if (n > 0) sum(n - 1, &below);
        return *total = below + n;
      }

      kernel void arguments(global int *out, char small, Line line, int2 pair, local char *a, local int *b) {
        a[0] = small;
        b[0] = line.scale * pair.y + line.bias;
        barrier(CLK_LOCAL_MEM_FENCE);
        out[0] = a[0];
        out[1] = b[0];
        out[2] = (local char *) b - a;
      }

      kernel void image(global int *out, int one) {
        int total;
        out[0] = *pointers[one];
        out[1] = counter += 2;
        out[2] = twice(primes[one]);
        int (*volatile unknown)(int, int *) = sum;
        out[3] = unknown(4 * one, &total);
      }

      kernel void range(global int *out) {
        out[0] = get_work_dim();
        out[1] = get_global_offset(1);
        out[2] = get_local_size(1);
        out[3] = get_num_groups(0);
      }

      kernel void hidden(global int *out) {
        constant uint *words = (constant uint *) __builtin_amdgcn_implicitarg_ptr();
        out[0] = words[16] & 0xffff;
        out[1] = words[12];
        out[2] = words[3] >> 16;
        out[3] = words[0];
      }
      """;
  private static final String HEAD = "object: k.hsaco\nmemory: {out: {size: 16}}\n";
  private static final String RANGE =
      "workgroup: [1, 5]\ngroups: [6]\ndimensions: 3\nglobal-offset: [0, 9]\nargs: [{address: out}]\nexpect: {out: {i32: [3, 9, 5, 6]}}\n";

  private final Workspace work = Workspace.create();

  private byte[] compile(int waveSize, String optimization, int version) {
    return Workspace.clang(waveSize, optimization)
        .compile(
            SOURCE, List.of("-cl-std=CL2.0", "-mcode-object-version=" + version), work.folder());
  }

  private Case load(byte[] object, String yaml) {
    work.write("k.hsaco", object);
    return CaseFiles.parse("kernel", HEAD + yaml, work.folder());
  }

  @DataProvider
  static Object[][] builds() {
    return new Object[][] {{32, "2", 4}, {64, "0", 4}, {64, "2", 5}};
  }

  @Test(dataProvider = "builds")
  public void passesArguments(int waveSize, String optimization, int version) {
    Case guestCase =
        load(
            compile(waveSize, optimization, version),
            """
            kernel: arguments
            args: [{address: out}, -3, {table: [{i32: 10}, {i16: [5, 0]}]}, {i32: [1, 7]}, {local: 5}, {local: 4}]
            expect: {out: {i32: [-3, 75, 8]}}
            """);
    assertThat(guestCase.program().waveSize()).isEqualTo(waveSize);
    Runs.assertMeetsExpectations(guestCase);
  }

  @Test(dataProvider = "builds")
  public void loadsTablesVariablesFunctionsAndAStack(
      int waveSize, String optimization, int version) {
    Case guestCase =
        load(
            compile(waveSize, optimization, version),
            "kernel: image\nworkgroup: 1\nargs: [{address: out}, {u32: 1}]\nexpect: {out: {i32: [7, 42, 6, 10]}}");
    assertThat(guestCase.program().code().functions()).hasSizeGreaterThanOrEqualTo(2);
    assertThat(Runs.assertMeetsExpectations(guestCase).faults()).isZero();
  }

  @Test
  public void describesTheDispatchInBothVersions() {
    Runs.assertMeetsExpectations(load(compile(32, "2", 4), RANGE + "kernel: range"));
    Runs.assertMeetsExpectations(load(compile(64, "2", 5), RANGE + "kernel: hidden"));
  }

  @DataProvider
  static Object[][] misuses() {
    return new Object[][] {
      {"", ":1: the object has 4 kernels"},
      {"kernel: rang", ":3: unknown kernel 'rang'; did you mean 'range'?"},
      {"kernel: range\narch: gfx1013", ":1: k.hsaco: it is for gfx1030, not gfx1013"},
      {"kernel: range\nargs: []", ":4: range takes 1 arguments"},
      {
        "kernel: range\nargs: [{u32: 1}]", ":4: the argument 'int*' takes 8 bytes, but this gives 4"
      },
      {
        "kernel: range\nargs: [{local: 4}]",
        ":4: the argument 'int*' does not point to local memory"
      },
      {
        "kernel: range\nargs: [null]\nworkgroup: 512",
        ":5: the kernel was compiled for at most 256 lanes"
      },
    };
  }

  @Test(dataProvider = "misuses")
  public void refusesMisuse(String yaml, String message) {
    assertThatThrownBy(() -> load(compile(32, "2", 4), yaml))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  @Test
  public void namesWhatIsWrongWithAnObject() {
    byte[] object = compile(32, "2", 4);
    assertThatThrownBy(() -> load(new byte[0], ""))
        .hasMessageContaining("not an AMDGPU code object");
    assertThatThrownBy(() -> load(Arrays.copyOf(object, 999), ""))
        .hasMessageContaining("cut short");
    byte[] crowded = object.clone();
    crowded[0x3d] = 0x7f;
    assertThatThrownBy(() -> load(crowded, "")).hasMessageContaining("more than 4096 sections");
    object[0x30] = 0x41;
    assertThatThrownBy(() -> load(object, "")).hasMessageContaining("another processor");
  }

  @Test
  public void mutatedObjectsLoadOrAreRefusedAtALine() {
    byte[] object = compile(32, "2", 4);
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 800; round++) {
      byte[] mutated = object.clone();
      for (int i = 0; i < 4; i++) {
        mutated[random.nextInt(object.length)] = (byte) random.nextInt();
      }
      Throwable thrown =
          catchThrowable(() -> load(mutated, "kernel: image\nargs: [{address: out}, 1]"));
      if (thrown != null) {
        assertThat(thrown)
            .isInstanceOf(InputException.class)
            .hasMessageMatching("kernel.case.yaml:\\d: .+");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 799);
  }
}
