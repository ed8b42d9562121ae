/**
 * Folds specialization constants into a module. All state lies in one flat array, and an
 * instruction is its offset there, so nothing is allocated per instruction.
 */
package dev.gpudiff.spirv.specialize;
