package dev.gpudiff.cases;

import dev.gpudiff.isa.Code;
import dev.gpudiff.isa.Program;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Cuts parts out of a case. Each part was assembled alone, so its words run at any offset. */
final class PartSubset {
  private PartSubset() {}

  static Case of(Case whole, Set<String> names) {
    int[] words = whole.program().code().words();
    List<Part> all = whole.parts();
    IntBuffer code = IntBuffer.allocate(words.length).put(words, 0, all.get(0).codeStart() / 4);
    List<Part> kept = new ArrayList<>();
    Set<Expectation> dropped = new HashSet<>();
    Digest hash = new Digest().add(whole.hash());
    for (Part part : all) {
      if (names.contains(part.name())) {
        kept.add(part.movedTo(4 * code.position()));
        code.put(words, part.codeStart() / 4, (part.codeEnd() - part.codeStart()) / 4);
        hash.add(part.name());
      } else {
        dropped.addAll(part.expectations());
      }
    }
    int ending = all.get(all.size() - 1).codeEnd() / 4;
    code.put(words, ending, words.length - ending);
    return new Case(
        whole.name(),
        hash.hex(),
        whole.about(),
        whole.isPrivate(),
        withWords(whole.program(), Arrays.copyOf(code.array(), code.position())),
        whole.groups(),
        withWords(whole.memory(), whole.program().code().address(), code.array()),
        whole.expectations().stream().filter(each -> !dropped.contains(each)).toList(),
        whole.mayNotEnd(),
        List.copyOf(kept));
  }

  private static Program withWords(Program program, int[] words) {
    Code code = program.code();
    return new Program(
        new Code(code.arch(), words, code.address(), code.entry(), code.functions()),
        program.waveSize(),
        program.workgroup(),
        program.vgprs(),
        program.ldsBytes(),
        program.scratch(),
        program.entry(),
        program.lastWorkgroup());
  }

  private static GuestMemory withWords(GuestMemory memory, long address, int[] words) {
    byte[] bytes = memory.bytes().clone();
    ByteBuffer.wrap(bytes, memory.indexOf(address), 4 * words.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .put(words);
    return new GuestMemory(memory.spans(), memory.regions(), bytes);
  }
}
