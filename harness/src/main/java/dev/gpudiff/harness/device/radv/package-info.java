/**
 * Makes a guest program of what RADV tells of a pipeline: the machine code, the registers that it
 * expects on entry, and the memory that the driver would have laid out for it.
 *
 * <p>Under Mesa's DRM shim these are read from what RADV would send to the GPU ({@code
 * LaunchRegisters}). Mesa 22.3 has no such shim, so there they are worked out from the texts of its
 * compiler, by the rules of the files under {@code src/amd} that each class names. Whatever does
 * not fit is a {@link dev.gpudiff.harness.device.radv.RadvException}.
 */
package dev.gpudiff.harness.device.radv;
