package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.isa.Instruction;

/** The meaning of an opcode. */
@FunctionalInterface
interface Semantics {
  Action bind(Instruction instruction);
}
