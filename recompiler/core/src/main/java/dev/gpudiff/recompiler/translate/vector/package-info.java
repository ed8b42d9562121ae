/** The vector ALU's integer instructions, and everything that moves data between lanes. */
package dev.gpudiff.recompiler.translate.vector;
