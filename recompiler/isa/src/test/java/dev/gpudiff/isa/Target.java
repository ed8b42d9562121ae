package dev.gpudiff.isa;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A processor and a wave size, with our tools for them. Words are passed as hexadecimal text. */
record Target(Arch arch, int waveSize) {
  static final Target DEFAULT = new Target(Arch.GFX1030, 32);

  static Object[] all() {
    return Arrays.stream(Arch.values())
        .flatMap(arch -> Stream.of(new Target(arch, 32), new Target(arch, 64)))
        .toArray();
  }

  static String hex(int... words) {
    return IntStream.of(words)
        .mapToObj(word -> Long.toHexString(1L << 32 | Integer.toUnsignedLong(word)).substring(1))
        .collect(Collectors.joining(" "));
  }

  List<Opcode> opcodes() {
    return Opcodes.all().stream().filter(opcode -> opcode.arches().contains(arch)).toList();
  }

  int[] assemble(String source) {
    return new Assembler(arch, waveSize).assemble(source);
  }

  Instruction decode(int... words) {
    return new Decoder(arch, waveSize).decode(words, 0);
  }

  Optional<String> tryAssemble(String source) {
    try {
      return Optional.of(hex(assemble(source)));
    } catch (AssemblyException e) {
      return Optional.empty();
    }
  }

  Optional<Instruction> tryDecode(int... words) {
    try {
      return Optional.of(decode(words));
    } catch (DecodeException e) {
      return Optional.empty();
    }
  }
}
