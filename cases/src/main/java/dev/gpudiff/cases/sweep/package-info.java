/** Built-in cases generated from the opcode table: every ALU opcode and modifier on edge values. */
package dev.gpudiff.cases.sweep;
