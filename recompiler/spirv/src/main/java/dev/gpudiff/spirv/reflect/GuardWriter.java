package dev.gpudiff.spirv.reflect;

import dev.gpudiff.spirv.ModuleEditor;
import dev.gpudiff.spirv.Statement;
import dev.gpudiff.spirv.reflect.GuardedModule.Event;
import dev.gpudiff.spirv.reflect.GuardedModule.Kind;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.lwjgl.util.spvc.Spv;

/**
 * Writes a {@link GuardedModule}. Guards split blocks, so each block gets a <em>tail</em>: a new
 * label from which it is left, and which the phis of its successors name.
 */
final class GuardWriter {
  private final FrozenModule module;
  private final ModuleEditor editor;
  private final RangeChecks checks;
  private final TexelChecks texels;
  private final EntryWrapper entry;
  private final EventLog log;
  private final SharedChecks shared;
  private final AddressChecks addresses;
  private final Map<Integer, Integer> tails = new HashMap<>();

  /**
   * Types that a module may be allowed to load and nothing more: opaque, or with narrow numbers or
   * addresses.
   */
  private final Set<Integer> narrowTypes = new HashSet<>();

  /** The results of {@code OpSampledImage} that have been written. */
  private final Set<Integer> sampled = new HashSet<>();

  private int resultType;

  GuardWriter(FrozenModule module, GuardedModule.Bindings bindings) {
    this.module = module;
    editor = new ModuleEditor(module.index());
    entry = new EntryWrapper(editor);
    texels = new TexelChecks(module, editor);
    List<Integer> addressed = bindings.sizes(ShaderInterface.BY_ADDRESS, 0);
    log = new EventLog(module, editor, entry, addressed.size());
    checks = new RangeChecks(module, editor, log, bindings);
    shared = new SharedChecks(module, editor, entry, log);
    addresses = new AddressChecks(module, editor, log, addressed);
  }

  GuardedModule write() {
    List<Statement> statements = module.index().statements();
    int start = -1;
    for (Statement each : statements) {
      if (start >= 0 && (each.is(Spv.SpvOpLabel) || each.is(Spv.SpvOpFunctionEnd))) {
        List<Statement> block = statements.subList(start, each.position());
        block.forEach(editor::remove);
        editor.rewrite(block.get(0), () -> write(block));
        start = -1;
      }
      if (each.is(Spv.SpvOpLabel)) {
        start = each.position();
      } else if (each.is(Spv.SpvOpFunction)) {
        resultType = each.type();
      } else if (each.is(Spv.SpvOpTypeForwardPointer)) {
        narrowTypes.add(each.operand(0));
      } else if (isNarrow(each)) {
        narrowTypes.add(each.id());
      }
    }
    entry.write(
        () -> {
          log.open();
          shared.fill();
        },
        log::close);
    return log.describe(editor.edited().orElseThrow());
  }

  private boolean isNarrow(Statement type) {
    return switch (type.opcode()) {
      case Spv.SpvOpTypeInt, Spv.SpvOpTypeFloat -> type.operand(0) < Integer.SIZE;
      case Spv.SpvOpTypeVector, Spv.SpvOpTypeMatrix, Spv.SpvOpTypeArray ->
          narrowTypes.contains(type.operand(0));
      case Spv.SpvOpTypeImage,
          Spv.SpvOpTypeSampler,
          Spv.SpvOpTypeSampledImage,
          Spv.SpvOpTypePointer ->
          true;
      case Spv.SpvOpTypeStruct -> Arrays.stream(type.operands()).anyMatch(narrowTypes::contains);
      default -> false;
    };
  }

  private int tail(int label) {
    return tails.computeIfAbsent(label, unused -> editor.newId());
  }

  private void write(List<Statement> withLines) {
    List<Statement> block =
        withLines.stream()
            .filter(each -> !each.is(Spv.SpvOpLine) && !each.is(Spv.SpvOpNoLine))
            .toList();
    int label = block.get(0).operand(0);
    Statement beforeLast = block.get(block.size() - 2);
    boolean hasMerge = beforeLast.is(Spv.SpvOpLoopMerge) || beforeLast.is(Spv.SpvOpSelectionMerge);
    label(label);
    block.stream().filter(each -> each.is(Spv.SpvOpPhi)).forEach(this::writePhi);
    if (beforeLast.is(Spv.SpvOpLoopMerge)) {
      openLoop(label, beforeLast);
    }
    block.subList(1, block.size() - (hasMerge ? 2 : 1)).forEach(this::write);
    enter(tail(label));
    if (beforeLast.is(Spv.SpvOpSelectionMerge)) {
      editor.append(beforeLast);
    }
    editor.append(block.get(block.size() - 1));
  }

  private void writePhi(Statement phi) {
    int[] operands = phi.operands().clone();
    for (int i = 1; i < operands.length; i += 2) {
      operands[i] = tail(operands[i]);
    }
    editor.append(phi.withOperands(operands));
  }

  /** A header that was its own continue target hands that part to its tail. */
  private void openLoop(int header, Statement merge) {
    int continueTarget = merge.operand(1) == header ? tail(header) : merge.operand(1);
    editor.append(
        Spv.SpvOpLoopMerge, merge.operand(0), continueTarget, Spv.SpvLoopControlDontUnrollMask);
    enter(editor.newId());
    int giveUp = editor.newId();
    int goOn = editor.newId();
    fork(log.countRound(), giveUp, goOn, goOn);
    label(giveUp);
    log.noteUnless(
        editor.value(Spv.SpvOpConstantFalse, editor.type(Spv.SpvOpTypeBool)),
        new Event(Kind.OUT_OF_ROUNDS, "a loop"));
    if (module.definition(resultType).is(Spv.SpvOpTypeVoid)) {
      editor.append(Spv.SpvOpReturn);
    } else {
      editor.append(Spv.SpvOpReturnValue, editor.value(Spv.SpvOpConstantNull, resultType));
    }
    label(goOn);
  }

  private void write(Statement each) {
    if (FrozenModule.isAccessChain(each) && !module.isAddress(each.id())) {
      checks.clamp(each);
    } else if (each.is(Spv.SpvOpCopyObject)) {
      checks.copy(each);
    } else if (each.is(Spv.SpvOpCopyMemory)) {
      int value = editor.newId();
      int type = module.pointee(each.operand(1)).id();
      access(new Statement(0, Spv.SpvOpLoad, type, value, new int[] {each.operand(1)}));
      access(new Statement(0, Spv.SpvOpStore, 0, 0, new int[] {each.operand(0), value}));
    } else if (each.is(Spv.SpvOpLoad) || each.is(Spv.SpvOpStore) || each.isAtomic()) {
      access(each);
    } else if (each.is(Spv.SpvOpImageTexelPointer)) {
      checks.require(each.id(), texels.inside(each));
      editor.append(each);
    } else if (texels.appliesTo(each)) {
      access(each, texels.inside(each), stray(each));
    } else if (each.opcode() > Spv.SpvOpSampledImage
        && each.opcode() <= Spv.SpvOpImageQueryLod
        && module.definition(each.operand(0)).is(Spv.SpvOpSampledImage)) {
      sample(each, module.definition(each.operand(0)));
    } else if (!each.is(Spv.SpvOpPhi) && !each.is(Spv.SpvOpSampledImage)) {
      editor.append(each);
    }
  }

  /** An image must meet its sampler in the block that uses them, and guards split blocks. */
  private void sample(Statement user, Statement pair) {
    int[] operands = user.operands().clone();
    if (sampled.add(pair.id())) {
      editor.append(pair);
    } else {
      operands[0] = editor.emit(pair.opcode(), pair.type(), pair.operands());
    }
    editor.append(user.withOperands(operands));
  }

  private void access(Statement access) {
    if (module.isAddress(access.operand(0))) {
      int inside = addresses.inside(access);
      int[] operands = access.operands().clone();
      if (narrowTypes.contains(access.type())) {
        operands[0] = addresses.safe(operands[0], inside);
      }
      access(access.withOperands(operands), inside, stray(access));
      return;
    }
    if (!shared.appliesTo(access)) {
      checked(access);
      return;
    }
    int value = editor.newId();
    checked(new Statement(0, access.opcode(), access.type(), value, access.operands()));
    Event unwritten =
        new Event(
            Kind.UNWRITTEN_LOAD, "the unwritten part of " + name(module.root(access.operand(0))));
    editor.append(
        Spv.SpvOpCopyObject,
        access.type(),
        access.id(),
        shared.tested(value, module.definition(access.type()), unwritten));
  }

  /** A bent pointer is safe to load from, and drivers compile a choice faster than a branch. */
  private void checked(Statement access) {
    Optional<Integer> inRange = checks.inRange(access.operand(0));
    Statement type = module.definition(access.type());
    boolean isVector = type.is(Spv.SpvOpTypeVector);
    if (inRange.isEmpty()) {
      editor.append(access);
    } else if (!access.is(Spv.SpvOpLoad)
        || narrowTypes.contains(type.id())
        || !(isVector || type.is(Spv.SpvOpTypeInt) || type.is(Spv.SpvOpTypeFloat))) {
      access(access, inRange.get(), stray(access));
    } else {
      log.noteUnless(inRange.get(), stray(access));
      int condition = inRange.get();
      if (isVector) {
        int[] each = new int[type.operand(1)];
        Arrays.fill(each, condition);
        int bools = editor.type(Spv.SpvOpTypeVector, editor.type(Spv.SpvOpTypeBool), each.length);
        condition = editor.emit(Spv.SpvOpCompositeConstruct, bools, each);
      }
      int value = editor.emit(Spv.SpvOpLoad, type.id(), access.operands());
      int zero = editor.value(Spv.SpvOpConstantNull, type.id());
      editor.append(Spv.SpvOpSelect, type.id(), access.id(), condition, value, zero);
    }
  }

  /** A narrow value cannot pass through a phi, so its load takes the bent pointer as it is. */
  private void access(Statement access, int inRange, Event stray) {
    log.noteUnless(inRange, stray);
    if (narrowTypes.contains(access.type())) {
      editor.append(access);
    } else if (access.id() == 0) {
      entry.when(inRange, () -> editor.append(access));
    } else {
      int hit = editor.newId();
      int miss = editor.newId();
      int join = editor.newId();
      fork(inRange, hit, miss, join);
      label(hit);
      int value = editor.emit(access.opcode(), access.type(), access.operands());
      editor.append(Spv.SpvOpBranch, join);
      label(miss);
      enter(join);
      int zero = editor.value(Spv.SpvOpConstantNull, access.type());
      editor.append(Spv.SpvOpPhi, access.type(), access.id(), value, hit, zero, miss);
    }
  }

  private Event stray(Statement access) {
    Statement variable = module.root(access.operand(0));
    boolean isAddress = module.isAddress(access.operand(0));
    if (isAddress || FrozenModule.isBuffer(variable)) {
      boolean reads = access.is(Spv.SpvOpLoad) || access.is(Spv.SpvOpAtomicLoad);
      return new Event(
          reads ? Kind.STRAY_ACCESS : Kind.LOST_STORE,
          isAddress ? "a device address" : module.place(variable));
    }
    while (variable.is(Spv.SpvOpLoad)
        || variable.is(Spv.SpvOpImage)
        || variable.is(Spv.SpvOpSampledImage)
        || variable.is(Spv.SpvOpImageTexelPointer)) {
      variable = module.root(variable.operand(0));
    }
    if (variable.is(Spv.SpvOpVariable)
        && variable.operand(0) == Spv.SpvStorageClassUniformConstant) {
      return new Event(Kind.STRAY_ACCESS, module.place(variable));
    }
    return new Event(Kind.STRAY_ACCESS, name(variable));
  }

  private String name(Statement variable) {
    String name = module.annotations().name(variable.id());
    return name.isEmpty() ? "an array of its own" : "'" + name + "'";
  }

  private void fork(int condition, int whenTrue, int whenFalse, int join) {
    editor.append(Spv.SpvOpSelectionMerge, join, Spv.SpvSelectionControlMaskNone);
    editor.append(Spv.SpvOpBranchConditional, condition, whenTrue, whenFalse);
  }

  private void enter(int label) {
    editor.append(Spv.SpvOpBranch, label);
    label(label);
  }

  private void label(int label) {
    editor.append(Spv.SpvOpLabel, label);
  }
}
