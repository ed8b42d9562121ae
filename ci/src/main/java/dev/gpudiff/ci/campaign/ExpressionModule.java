package dev.gpudiff.ci.campaign;

import dev.gpudiff.ci.campaign.Expression.Kind;
import dev.gpudiff.harness.quirk.ProbeModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Expressions as a probe's module, with its rows of inputs. */
final class ExpressionModule {
  private static final Set<String> PREDEFINED =
      Set.of("%bool", "%uint", "%float", "%v2uint", "%v4uint", "%v2float");

  private final Set<String> needs = new TreeSet<>();
  private final Set<String> declarations = new LinkedHashSet<>();
  private final List<String> code = new ArrayList<>();
  private final List<Expression> inputs;
  private final int outputs;

  /** The ids of what has been computed in blocks that dominate this one. */
  private Map<Expression, String> visible = new HashMap<>();

  private String block = "%entry";
  private String carried = "";
  private int lastId;

  ExpressionModule(List<Expression> dwords) {
    inputs =
        dwords.stream()
            .flatMap(each -> each.parts().stream())
            .filter(each -> each.kind == Kind.INPUT || each.kind == Kind.UNIFORM)
            .distinct()
            .toList();
    outputs = dwords.size();
    for (int index = 0; index < outputs; index++) {
      String id = idOf(dwords.get(index));
      code.add("%out" + index + " = OpCopyObject %uint " + id);
    }
  }

  ProbeModule probe() {
    return new ProbeModule(
        List.copyOf(needs),
        Expression.INVOCATIONS,
        false,
        String.join("\n", declarations),
        String.join("\n", code),
        inputs.size(),
        outputs,
        Optional.empty());
  }

  List<List<Integer>> rows() {
    return IntStream.range(0, Expression.ROWS)
        .mapToObj(row -> inputs.stream().map(input -> (int) input.numbers[row]).toList())
        .toList();
  }

  private String idOf(Expression expression) {
    String id = visible.get(expression);
    if (id == null) {
      id = compute(expression);
      visible.put(expression, id);
    }
    return id;
  }

  private String compute(Expression it) {
    return switch (it.kind) {
      case INPUT -> "%in" + inputs.indexOf(it);
      case UNIFORM -> uniform(inputs.indexOf(it));
      case CONSTANT -> constant(it.type, it.numbers[0]);
      case OPERATION -> operation(it, it.operation.orElseThrow());
      case CONSTRUCT -> add("CompositeConstruct", it.type, operands(it));
      case EXTRACT -> add("CompositeExtract", it.type, operands(it) + " " + it.numbers[0]);
      case BITCAST -> add("Bitcast", it.type, operands(it));
      case BRANCH -> branch(it);
      case LOOP -> loop(it);
      case CARRIED -> carried;
      case PRIVATE_ARRAY, SHARED_ARRAY -> array(it);
    };
  }

  private String operands(Expression it) {
    return String.join(" ", it.operands.stream().map(this::idOf).toList());
  }

  private String uniform(int input) {
    int rowSize = ProbeModule.plain("", inputs.size(), outputs).rowSize();
    String row = add("IMul", Type.UINT, "%FirstRow %uint_" + rowSize);
    String word = add("IAdd", Type.UINT, row + " %uint_" + input);
    return add("Load", Type.UINT, add("AccessChain %WordPointer %Buffer %uint_0 " + word));
  }

  private String operation(Expression it, Operation operation) {
    if (operation.form() == Operation.Form.EXTENDED) {
      String pair = type(it.type) + "_pair";
      declarations.add("%s = OpTypeStruct %2$s %2$s".formatted(pair, type(it.type)));
      return add(
          "CompositeExtract",
          it.type,
          add(operation.name() + " " + pair + " " + operands(it)) + " 1");
    }
    return operation.name().startsWith("glsl ")
        ? add("ExtInst", it.type, "%" + operation.name() + " " + operands(it))
        : add(operation.name(), it.type, operands(it));
  }

  private String branch(Expression it) {
    String condition = idOf(it.operands.get(0));
    List<String> arms = List.of(fresh(), fresh());
    String merge = fresh();
    code.add("OpSelectionMerge " + merge + " None");
    code.add("OpBranchConditional " + condition + " " + String.join(" ", arms));
    List<String> incoming = new ArrayList<>();
    for (int arm = 0; arm < arms.size(); arm++) {
      start(arms.get(arm));
      incoming.add(scoped(it.operands.get(1 + arm)) + " " + block);
      code.add("OpBranch " + merge);
    }
    start(merge);
    return add("Phi", it.type, String.join(" ", incoming));
  }

  private String loop(Expression it) {
    String last = twoBits(it.operands.get(0));
    String first = idOf(it.operands.get(1));
    String head = fresh();
    String before = block;
    code.add("OpBranch " + head);
    start(head);
    String round =
        add("Phi", Type.UINT, "%%uint_0 %s %2$s_round %2$s_latch".formatted(before, head));
    String outer = carried;
    carried = add("Phi", it.type, "%s %s %3$s_next %3$s_latch".formatted(first, before, head));
    code.add("OpLoopMerge %1$s_end %1$s_latch None".formatted(head));
    code.add("OpBranch " + head + "_body");
    start(head + "_body");
    String next = scoped(it.operands.get(2));
    carried = outer;
    code.add("OpBranch " + head + "_latch");
    start(head + "_latch");
    code.add(head + "_next = OpCopyObject " + type(it.type) + " " + next);
    code.add(head + "_round = OpIAdd %uint " + round + " %uint_1");
    String again = add("ULessThan", Type.BOOL, round + " " + last);
    code.add("OpBranchConditional %s %2$s %2$s_end".formatted(again, head));
    start(head + "_end");
    return head + "_next";
  }

  private String array(Expression it) {
    boolean shared = it.kind == Kind.SHARED_ARRAY;
    String storage = shared ? "Workgroup" : "Private";
    String index = twoBits(it.operands.get(0));
    List<String> elements = it.operands.stream().skip(1).map(this::idOf).toList();
    String name = type(it.type) + "_" + storage;
    int length = elements.size() * (shared ? Expression.INVOCATIONS : 1);
    String array = fresh();
    declarations.add("%s_Array = OpTypeArray %s %%uint_%s".formatted(name, type(it.type), length));
    declarations.add("%1$s_Pointer = OpTypePointer %2$s %1$s_Array".formatted(name, storage));
    declarations.add("%s = OpTypePointer %s %s".formatted(name, storage, type(it.type)));
    declarations.add("%s = OpVariable %s_Pointer %s".formatted(array, name, storage));
    String start = shared ? add("IMul", Type.UINT, "%index %uint_4") : "%uint_0";
    UnaryOperator<String> element =
        at ->
            add(
                "AccessChain "
                    + name
                    + " "
                    + array
                    + " "
                    + add("IAdd", Type.UINT, start + " " + at));
    for (int at = 0; at < elements.size(); at++) {
      String pointer = element.apply("%uint_" + at);
      code.add("OpStore " + pointer + " " + elements.get(at));
    }
    return add("Load", it.type, element.apply(index));
  }

  private String twoBits(Expression dword) {
    return add("BitwiseAnd", Type.UINT, idOf(dword) + " %uint_3");
  }

  private String scoped(Expression expression) {
    Map<Expression, String> outside = visible;
    visible = new HashMap<>(outside);
    String id = idOf(expression);
    visible = outside;
    return id;
  }

  private String constant(Type type, long value) {
    boolean real = type.kind() == Type.Kind.FLOAT;
    String number = real ? Double.toString(Operation.real(value)) : "0x" + Long.toHexString(value);
    String id = type(type) + "_" + number.replace("-", "minus").replace('.', '_');
    if (type.components() > 1) {
      String component = " " + constant(type.scalar(), value);
      declarations.add(
          id + " = OpConstantComposite " + type(type) + component.repeat(type.components()));
    } else if (!type.equals(Type.UINT)) {
      declarations.add(id + " = OpConstant " + type(type) + " " + number);
    }
    return id;
  }

  private String type(Type type) {
    if (!PREDEFINED.contains(type.id())) {
      type.need().ifPresent(needs::add);
      String scalar =
          type.kind() == Type.Kind.FLOAT ? "Float " + type.bits() : "Int " + type.bits() + " 0";
      String definition =
          type.components() > 1
              ? "Vector " + type(type.scalar()) + " " + type.components()
              : scalar;
      declarations.add(type.id() + " = OpType" + definition);
    }
    return type.id();
  }

  private void start(String label) {
    code.add(label + " = OpLabel");
    block = label;
  }

  private String add(String opcode, Type type, String operands) {
    return add(opcode + " " + type(type) + " " + operands);
  }

  private String add(String instruction) {
    String id = fresh();
    code.add(id + " = Op" + instruction);
    return id;
  }

  private String fresh() {
    return "%t" + ++lastId;
  }
}
