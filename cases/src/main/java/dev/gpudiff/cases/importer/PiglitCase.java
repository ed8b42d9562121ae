package dev.gpudiff.cases.importer;

import dev.gpudiff.cases.object.CodeObject;
import dev.gpudiff.cases.object.Kernel;
import dev.gpudiff.cases.object.Parameter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the case of one {@code [test]}. */
final class PiglitCase {
  /** The object's name, beside its cases. */
  static final String OBJECT = "program.hsaco";

  /** What an output starts as, so that a store that never happens is no lucky zero. */
  private static final String UNWRITTEN = "0xdeadbeef";

  private PiglitCase() {}

  static String title(PiglitSection test) {
    return test.text("name").or(() -> test.text("kernel_name")).orElse("test");
  }

  /** Returns why a test's expected values are no truth about the guest, if they are not. */
  static Optional<String> distrust(PiglitSection test) {
    if (test.flag("expect_test_fail")) {
      return Optional.of("piglit expects them to be wrong");
    }
    if (test.file().endsWith("call-clobbers-amdgcn.cl")
        && test.text("kernel_name").equals(Optional.of("conditional_call"))) {
      return Optional.of(
          "they need v32 to survive a call, and today's calling convention lets the callee change it");
    }
    return Optional.empty();
  }

  static String yaml(PiglitSection test, CodeObject object, boolean seesWorkgroups) {
    String name =
        test.text("kernel_name").orElseThrow(() -> new NotImported("it has no kernel_name"));
    if (!object.kernels().containsKey(name)) {
      throw new NotImported("the program has no kernel '" + name + "'");
    }
    Kernel kernel = object.kernel(name);
    PiglitRange range = PiglitRange.of(test, kernel, seesWorkgroups);
    String about = "piglit's " + test.file().getFileName() + ": " + title(test);
    KernelCaseText text =
        new KernelCaseText(about, OBJECT, name, range.workgroup(), range.groups());
    text.set("dimensions", range.dimensions());
    if (!range.offset().isEmpty()) {
      text.set("global-offset", range.offset().stream().map(Long::toUnsignedString).toList());
    }
    List<Parameter> parameters = kernel.explicitParameters();
    Map<Integer, PiglitArgument> inputs = arguments(test, "arg_in", parameters.size());
    Map<Integer, PiglitArgument> outputs = arguments(test, "arg_out", parameters.size());
    for (int i = 0; i < parameters.size(); i++) {
      PiglitArgument output = outputs.get(i);
      addArgument(text, parameters.get(i), inputs.get(i), output);
      if (output != null && distrust(test).isEmpty()) {
        output.expectation().ifPresent(text::expect);
      }
    }
    return text.finish();
  }

  private static void addArgument(
      KernelCaseText text,
      Parameter parameter,
      @Nullable PiglitArgument input,
      @Nullable PiglitArgument output) {
    if (output != null) {
      if (!output.isBuffer()
          || (input != null && (!input.isBuffer() || input.size() != output.size()))) {
        throw output.setting().error("an arg_out must be a buffer, as large as its arg_in");
      }
      text.buffer(
          input == null || input.isNull()
              ? "size: " + output.size() + ", fill: " + UNWRITTEN
              : input.contents(),
          output.descriptor());
    } else if (input == null) {
      throw new NotImported("it gives the kernel's '" + parameter + "' argument no value");
    } else if (input.isNull()) {
      text.argument(parameter.isLocal() ? "local: " + input.size() : "u64: 0");
    } else if (input.isBuffer()) {
      text.buffer(input.contents(), input.descriptor());
    } else {
      text.argument(input.contents());
    }
  }

  private static Map<Integer, PiglitArgument> arguments(PiglitSection test, String key, int count) {
    Map<Integer, PiglitArgument> arguments = new HashMap<>();
    for (PiglitSection.Setting setting : test.all(key)) {
      PiglitArgument argument = new PiglitArgument(setting);
      if (argument.index() >= count) {
        throw setting.error("the kernel has only " + count + " arguments");
      }
      if (arguments.put(argument.index(), argument) != null) {
        throw setting.error(key + " " + argument.index() + " is given twice");
      }
    }
    return arguments;
  }
}
