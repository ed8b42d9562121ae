/**
 * Makes up memory for a program that comes without any.
 *
 * <p>The reference runs on an address space whose pages come from a seed when they are first
 * touched. Loaded dwords are followed through the registers, so that one which turns out to be a
 * pointer, a descriptor or a float can be made a good one, and the run started again. Of several
 * such attempts the best is kept, and the pages that it touched become the case's memory.
 * Variations of them that run other code become further cases.
 */
package dev.gpudiff.cases.synthesis;
