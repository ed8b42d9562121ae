package dev.gpudiff.ci.fault;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
 * Rewrites a class so that each call that can be faulty, each method reference to one, and each of
 * Java's operators on integers goes through a bridge of its own, which asks the {@link
 * Switchboard}. All faults are then in one warm copy of the recompiler.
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

  /** A site, by its source file and line. */
  sealed interface Found {
    String place();

    /** Returns the descriptor of its bridge. */
    String descriptor();

    /** Writes what the source says, with the operands on the stack. */
    void writePlain(GeneratorAdapter code);
  }

  record Invocation(String place, Handle target) implements Found {
    @Override
    public String descriptor() {
      return "(L" + target.getOwner() + ";" + target.getDesc().substring(1);
    }

    @Override
    public void writePlain(GeneratorAdapter code) {
      code.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, target.getOwner(), target.getName(), target.getDesc(), false);
    }
  }

  record Arithmetic(String place, Operator operator, int opcode, boolean takesConstant)
      implements Found {
    @Override
    public String descriptor() {
      if (isComparison()) {
        return "(II)Z";
      }
      return opcode == operator.onInts() ? "(II)I" : operator.isShift() ? "(JI)J" : "(JJ)J";
    }

    @Override
    public void writePlain(GeneratorAdapter code) {
      if (isComparison()) {
        Label fails = new Label();
        code.visitJumpInsn(operator.onInts(), fails);
        code.push(true);
        code.returnValue();
        markWithArguments(code, fails);
        code.push(false);
      } else {
        code.visitInsn(opcode);
      }
    }

    private boolean isComparison() {
      return opcode >= Opcodes.IFEQ;
    }
  }

  private final List<Found> found;
  private final int firstId;
  private String owner = "";
  private String file = "";
  private boolean isInterface;
  private int line;

  private Rerouting(ClassWriter writer, List<Found> found) {
    super(Opcodes.ASM9, writer);
    this.found = found;
    firstId = found.size();
  }

  /** Returns the new class, and adds its sites to a list in which their index is their id. */
  static byte[] of(byte[] original, List<Found> found) {
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    new ClassReader(original).accept(new Rerouting(writer, found), 0);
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
    /** Whether the last instruction pushed a constant. */
    private boolean afterConstant;

    Calls(MethodVisitor next) {
      super(Opcodes.ASM9, next);
    }

    @Override
    public void visitLineNumber(int number, Label start) {
      line = number;
      super.visitLineNumber(number, start);
    }

    @Override
    public void visitInsn(int opcode) {
      Operator.of(opcode)
          .ifPresentOrElse(
              operator -> compute(operator, opcode, afterConstant), () -> super.visitInsn(opcode));
      afterConstant = opcode >= Opcodes.ICONST_M1 && opcode <= Opcodes.LCONST_1;
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
      Optional<Operator> operator = Operator.of(opcode);
      if (operator.isPresent()) {
        if (opcode != operator.get().onInts()) {
          super.visitInsn(Opcodes.ICONST_0);
        }
        // An order's other boundary is its constant off by one already.
        compute(
            operator.get(),
            opcode,
            afterConstant && opcode <= Opcodes.IF_ICMPNE && opcode >= Opcodes.IF_ICMPEQ);
      }
      super.visitJumpInsn(operator.isPresent() ? Opcodes.IFEQ : opcode, target);
      afterConstant = false;
    }

    private void compute(Operator operator, int opcode, boolean takesConstant) {
      call(bridgeTo(new Arithmetic(place(), operator, opcode, takesConstant)));
    }

    private void call(Handle bridge) {
      super.visitMethodInsn(
          Opcodes.INVOKESTATIC, owner, bridge.getName(), bridge.getDesc(), isInterface);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
      super.visitIntInsn(opcode, operand);
      afterConstant = true;
    }

    @Override
    public void visitLdcInsn(Object value) {
      super.visitLdcInsn(value);
      afterConstant = true;
    }

    @Override
    public void visitVarInsn(int opcode, int variable) {
      super.visitVarInsn(opcode, variable);
      afterConstant = false;
    }

    @Override
    public void visitFieldInsn(int opcode, String holder, String name, String descriptor) {
      super.visitFieldInsn(opcode, holder, name, descriptor);
      afterConstant = false;
    }

    @Override
    public void visitMethodInsn(
        int opcode, String receiver, String name, String descriptor, boolean onInterface) {
      afterConstant = false;
      if (opcode == Opcodes.INVOKEVIRTUAL && RECEIVERS.contains(receiver)) {
        Handle target = new Handle(Opcodes.H_INVOKEVIRTUAL, receiver, name, descriptor, false);
        call(bridgeTo(new Invocation(place(), target)));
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
                          ? bridgeTo(new Invocation(place(), target))
                          : argument)
              .toArray();
      super.visitInvokeDynamicInsn(name, descriptor, bootstrap, rerouted);
    }
  }

  private String place() {
    return file + ":" + line;
  }

  private Handle bridgeTo(Found site) {
    found.add(site);
    return bridge(found.size() - 1);
  }

  private Handle bridge(int id) {
    return new Handle(
        Opcodes.H_INVOKESTATIC, owner, "site$" + id, found.get(id).descriptor(), isInterface);
  }

  @Override
  public void visitEnd() {
    IntStream.range(firstId, found.size()).forEach(this::writeBridge);
    super.visitEnd();
  }

  /** Writes {@code diverts(id) ? divert(id, operands) : plain(operands)}. */
  private void writeBridge(int id) {
    Handle bridge = bridge(id);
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
    code.push(id);
    code.loadArgArray();
    code.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        SWITCHBOARD,
        "divert",
        "(I[Ljava/lang/Object;)Ljava/lang/Object;",
        false);
    code.unbox(code.getReturnType());
    code.returnValue();
    markWithArguments(code, plain);
    code.loadArgs();
    found.get(id).writePlain(code);
    code.returnValue();
    code.endMethod();
  }

  private static void markWithArguments(GeneratorAdapter code, Label label) {
    code.mark(label);
    code.visitFrame(Opcodes.F_NEW, code.getArgumentTypes().length, frameOf(code), 0, null);
  }

  private static Object[] frameOf(GeneratorAdapter code) {
    return Arrays.stream(code.getArgumentTypes())
        .map(
            type ->
                switch (type.getSort()) {
                  case Type.OBJECT, Type.ARRAY -> type.getInternalName();
                  case Type.LONG -> Opcodes.LONG;
                  case Type.FLOAT -> Opcodes.FLOAT;
                  case Type.DOUBLE -> Opcodes.DOUBLE;
                  default -> Opcodes.INTEGER;
                })
        .toArray();
  }
}
