/**
 * The vector float opcodes, with the guest's exact bits from 32-bit operations.
 *
 * <p>Each algorithm is written once, for every {@link FloatFormat} and every {@link Mode}. It is
 * built into a routine by a folding builder, so what a constant mode rules out costs nothing, and
 * neither does asking twice for one value. Drivers inline routines, and their compile time grows
 * with the count of operations: that count is what this code keeps low.
 *
 * <p>Where a device was measured to round to nearest even, and the mode is known to be that, f32
 * sums and products use the host's under {@code NoContraction}, with integer fix-ups. NaNs,
 * denormals and the sign of zero never depend on the host. Reciprocals and roots are Newton's
 * method in fixed point with an exact remainder. Exponentials, logarithms and sines are fixed-point
 * polynomials, which give one of the two floats around the true value. All else is soft-float.
 */
package dev.gpudiff.recompiler.translate.floats;
