/**
 * The guest instruction set: one opcode table, and the decoder, printer and assembler built on it.
 * It says how instructions are written, never what they compute.
 */
package dev.gpudiff.isa;
