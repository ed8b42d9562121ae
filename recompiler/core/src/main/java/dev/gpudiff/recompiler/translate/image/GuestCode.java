package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.DecodeException;
import dev.gpudiff.isa.Decoder;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Program;

/** A program's instructions, by their offsets. */
record GuestCode(Program program) {
  /**
   * Returns one.
   *
   * @throws DecodeException if control flow cannot reach it, and it is no instruction
   */
  Instruction at(int offset) {
    return new Decoder(program.code().arch(), program.waveSize())
        .decode(program.code().words(), offset);
  }
}
