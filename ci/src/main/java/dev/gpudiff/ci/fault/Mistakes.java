package dev.gpudiff.ci.fault;

import dev.gpudiff.ci.fault.Fault.Kind;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The mistakes that can be made at a call. Each keeps the types right, as a compiler demands. */
final class Mistakes {
  private static final Map<String, String> CONFUSIONS =
      confusions(
          "add=sub plus=minus mul>add mulHighU=mulHighS mulU=mulS and=or xor>or shl=shr sar>shr"
              + " shrSticky>shr minU=maxU minS=maxS min=max eq=ne ltU=leU ltS=leS gtU=geU gtS=geS"
              + " extractU=extractS lowestBit=highestBit zeroExtend=signExtend isZero=isNonZero"
              + " isBelow=isAbove isNan=isInfinite");

  private static final Pattern ORDERED =
      Pattern.compile("sub|minus|divU|[lg][te][US]|isBelow|shl|shr|sar|select");

  private static final Pattern TAKES_CONSTANTS =
      Pattern.compile(
          "constant|add|plus|sub|mul|(min|max|[lg][te]|extract)[US]|eq|ne|is(Below|Above)"
              + "|and|or|xor|shl|shr|sar|test|select|unless");

  private Mistakes() {}

  static List<Fault> at(Call call) {
    if (EmitterMistakes.WRITERS.contains(call.method().getDeclaringClass())) {
      return EmitterMistakes.at(call).toList();
    }
    return Stream.of(wrongOperation(call), swap(call), drop(call), offByOne(call))
        .flatMap(Function.identity())
        .toList();
  }

  /** {@code a=b} is a confusion either way, and {@code a>b} only one way. */
  private static Map<String, String> confusions(String pairs) {
    Map<String, String> confusions = new HashMap<>();
    for (String pair : pairs.split(" ", -1)) {
      String[] names = pair.split("[=>]", -1);
      confusions.put(names[0], names[1]);
      if (pair.contains("=")) {
        confusions.put(names[1], names[0]);
      }
    }
    return Map.copyOf(confusions);
  }

  private static Stream<Fault> wrongOperation(Call call) {
    Method right = call.method();
    return Arrays.stream(right.getDeclaringClass().getDeclaredMethods())
        .filter(wrong -> wrong.getName().equals(CONFUSIONS.get(right.getName())))
        .filter(wrong -> Arrays.equals(wrong.getParameterTypes(), right.getParameterTypes()))
        .map(
            wrong ->
                new Fault(
                    call, Kind.WRONG_OPERATION, "is " + wrong.getName(), in -> invoke(wrong, in)));
  }

  private static Stream<Fault> swap(Call call) {
    List<Class<?>> types = operandTypes(call);
    int last = types.size() - 1;
    if (!ORDERED.matcher(call.method().getName()).matches()
        || types.get(last) != types.get(last - 1)) {
      return Stream.empty();
    }
    return Stream.of(
        new Fault(
            call,
            Kind.SWAPPED_OPERANDS,
            "operands are swapped",
            in -> {
              Collections.swap(Arrays.asList(in), last, last - 1);
              return invoke(call.method(), in);
            }));
  }

  private static Stream<Fault> drop(Call call) {
    List<Class<?>> types = operandTypes(call);
    int first = types.indexOf(call.method().getReturnType());
    int last = types.size() - 1;
    // The builder's bit is a carry, and an instruction's is a modifier.
    boolean isFlag = call.method().getReturnType() == boolean.class;
    return switch (call.method().getName()) {
      case "and" ->
          Stream.concat(
              dropped(call, "loses its second operand", in -> in[first]),
              types.get(last) == types.get(first)
                  ? dropped(call, "loses its first operand", in -> in[last])
                  : Stream.empty());
      case "orZero" -> dropped(call, "is never zero", in -> in[last]);
      case "unless", "flushed", "quieted" -> dropped(call, "is left out", in -> in[0]);
      case "bit" ->
          dropped(call, "is always 0", in -> isFlag ? false : invoke("constant", in[0], 0));
      case "exec", "enabled" ->
          dropped(call, "is always true", in -> invoke("bool", invoke("ir", in[0]), true));
      case "possible" -> dropped(call, "finds no bit", in -> 0);
      default -> Stream.empty();
    };
  }

  private static Stream<Fault> dropped(
      Call call, String mistake, Function<Object[], Object> effect) {
    return Stream.of(new Fault(call, Kind.DROPPED_STEP, mistake, effect));
  }

  private static Stream<Fault> offByOne(Call call) {
    Method method = call.method();
    if (method.getName().equals("value") && method.getReturnType() == int.class) {
      return Stream.of(
          new Fault(call, Kind.OFF_BY_ONE, "is off by one", in -> neighbour(invoke(method, in))));
    }
    List<Class<?>> types = operandTypes(call);
    return IntStream.range(0, types.size())
        .filter(index -> types.get(index) == int.class || types.get(index) == long.class)
        .filter(index -> TAKES_CONSTANTS.matcher(method.getName()).matches())
        .mapToObj(
            index ->
                new Fault(
                    call,
                    Kind.OFF_BY_ONE,
                    "argument " + index + " is off by one",
                    in -> {
                      in[index] = neighbour(in[index]);
                      return invoke(method, in);
                    }));
  }

  /** Going down keeps a field within its dword, so that the recompiler does not simply throw. */
  static Object neighbour(Object number) {
    if (number instanceof Long wide) {
      return wide == 0 ? 1L : wide - 1;
    }
    int narrow = (Integer) number;
    return narrow == 0 ? 1 : narrow - 1;
  }

  private static List<Class<?>> operandTypes(Call call) {
    return Stream.<Class<?>>concat(
            Stream.of(call.method().getDeclaringClass()),
            Arrays.stream(call.method().getParameterTypes()))
        .toList();
  }

  private static Object invoke(String name, Object... operands) {
    return invoke(
        Arrays.stream(operands[0].getClass().getMethods())
            .filter(method -> method.getName().equals(name))
            .findFirst()
            .orElseThrow(),
        operands);
  }

  /** Calls a method on the first operand, and lets through what it throws. */
  static Object invoke(Method method, Object... operands) {
    try {
      method.setAccessible(true);
      return method.invoke(operands[0], Arrays.copyOfRange(operands, 1, operands.length));
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
