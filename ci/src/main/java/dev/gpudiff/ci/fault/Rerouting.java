package dev.gpudiff.ci.fault;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Rewrites a class so that each call that can be faulty, and each method reference to one, goes
 * through a bridge of its own, which asks the {@link Switchboard}. All faults are then in one warm
 * copy of the recompiler.
 */
final class Rerouting extends ClassVisitor {
  private static final String SWITCHBOARD = Type.getInternalName(Switchboard.class);

  /** The classes whose methods build or match IR, or write SPIR-V. */
  private static final Set<String> RECEIVERS =
      Stream.concat(
              Stream.of(
                      "ir/Builder",
                      "ir/PairBuilder",
                      "rule/Match",
                      "translate/Site",
                      "translate/VectorSite",
                      "translate/floats/Real",
                      "translate/floats/Wide")
                  .map(name -> FaultyRecompiler.FOLDER + name),
              EmitterMistakes.WRITERS.stream().map(Type::getInternalName))
          .collect(Collectors.toUnmodifiableSet());

  private final ToIntBiFunction<String, Handle> register;
  private final Map<Integer, Handle> targets = new LinkedHashMap<>();
  private String owner = "";
  private String file = "";
  private boolean isInterface;
  private int line;

  private Rerouting(ClassWriter writer, ToIntBiFunction<String, Handle> register) {
    super(Opcodes.ASM9, writer);
    this.register = register;
  }

  /** Returns the new class. The function is told each call's place and target, and gives its id. */
  static byte[] of(byte[] original, ToIntBiFunction<String, Handle> register) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(original).accept(new Rerouting(writer, register), 0);
    return writer.toByteArray();
  }

  @Override
  public void visit(
      int version, int access, String name, String signature, String parent, String[] interfaces) {
    owner = name;
    isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public void visitSource(String source, String debug) {
    file = owner.substring(FaultyRecompiler.FOLDER.length(), owner.lastIndexOf('/') + 1) + source;
    super.visitSource(source, debug);
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String descriptor, String signature, String[] exceptions) {
    return new Calls(super.visitMethod(access, name, descriptor, signature, exceptions));
  }

  private final class Calls extends MethodVisitor {
    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitMethodInsn(
        int opcode, String receiver, String name, String descriptor, boolean onInterface) {
      if (opcode == Opcodes.INVOKEVIRTUAL && RECEIVERS.contains(receiver)) {
        Handle bridge =
            bridgeTo(new Handle(Opcodes.H_INVOKEVIRTUAL, receiver, name, descriptor, false));
        super.visitMethodInsn(
            Opcodes.INVOKESTATIC, owner, bridge.getName(), bridge.getDesc(), isInterface);
      } else {
        super.visitMethodInsn(opcode, receiver, name, descriptor, onInterface);
      }
    }

    @Override
    public void visitInvokeDynamicInsn(
        String name, String descriptor, Handle bootstrap, Object... arguments) {
      Object[] rerouted =
          Arrays.stream(arguments)
              .map(
                  argument ->
                      argument instanceof Handle target
                              && target.getTag() == Opcodes.H_INVOKEVIRTUAL
                              && RECEIVERS.contains(target.getOwner())
                          ? bridgeTo(target)
                          : argument)
              .toArray();
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, rerouted);
    }
  }

  private Handle bridgeTo(Handle target) {
    int id = register.applyAsInt(file + ":" + line, target);
    targets.put(id, target);
    return bridge(id, target);
  }

  private Handle bridge(int id, Handle target) {
    String descriptor = "(L" + target.getOwner() + ";" + target.getDesc().substring(1);
    return new Handle(Opcodes.H_INVOKESTATIC, owner, "call$" + id, descriptor, isInterface);
  }

  @Override
  public void visitEnd() {
    targets.forEach(this::writeBridge);
    super.visitEnd();
  }

  /** Writes {@code diverts(id) ? divert(operands) : target(operands)}. */
  private void writeBridge(int id, Handle target) {
    Handle bridge = bridge(id, target);
    int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
    GeneratorAdapter code =
        new GeneratorAdapter(
            super.visitMethod(access, bridge.getName(), bridge.getDesc(), null, null),
            access,
            bridge.getName(),
            bridge.getDesc());
    Label plain = new Label();
    code.visitCode();
    code.push(id);
    code.visitMethodInsn(Opcodes.INVOKESTATIC, SWITCHBOARD, "diverts", "(I)Z", false);
    code.ifZCmp(GeneratorAdapter.EQ, plain);
    code.loadArgArray();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        SWITCHBOARD,
        "divert",
        "([Ljava/lang/Object;)Ljava/lang/Object;",
        false);
    code.unbox(code.getReturnType());
    code.returnValue();
    code.mark(plain);
    code.visitFrame(Opcodes.F_NEW, code.getArgumentTypes().length, frameOf(code), 0, null);
    code.loadArgs();
    code.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, target.getOwner(), target.getName(), target.getDesc(), false);
    code.returnValue();
    code.endMethod();
  }

  private static Object[] frameOf(GeneratorAdapter code) {
    return Arrays.stream(code.getArgumentTypes())
        .map(
            type ->
                switch (type.getSort()) {
                  case Type.OBJECT, Type.ARRAY -> type.getInternalName();
                  case Type.LONG -> Opcodes.LONG;
                  default -> Opcodes.INTEGER;
                })
        .toArray();
  }
}
