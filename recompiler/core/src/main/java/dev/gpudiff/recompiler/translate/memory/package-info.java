/**
 * Memory instructions. Each format says where an instruction's bytes lie, as an {@code Addressing};
 * what is done with them is the same in all formats.
 */
package dev.gpudiff.recompiler.translate.memory;
