/**
 * Makes a guest program of what RADV tells of a pipeline: the machine code, the registers that it
 * expects on entry, and the memory that the driver would have laid out for it.
 *
 * <p>The facts are those of Mesa 22.3, under {@code src/amd}; each class names the file that it
 * follows. Whatever does not fit them is a {@link dev.gpudiff.harness.device.radv.RadvException}.
 */
package dev.gpudiff.harness.device.radv;
