/**
 * Guest instructions to IR: the control-flow graph, registers in SSA form, and operands. What each
 * opcode computes is in the packages below.
 */
package dev.gpudiff.recompiler.translate;
