/**
 * The vector float opcodes, with the guest's exact bits from 32-bit operations.
 *
 * <p>Each algorithm is written once, for every {@link FloatFormat} and every {@link Mode}. It is
 * built into a routine by a folding builder, so what a constant mode rules out costs nothing, and
 * neither does asking twice for one value. Drivers inline routines, and their compile time grows
 * with the count of operations: that count is what this code keeps low.
 */
package dev.gpudiff.recompiler.translate.floats;
