/** The scalar ALU, and the program-control instructions that do not end a block. */
package dev.gpudiff.recompiler.translate.scalar;
