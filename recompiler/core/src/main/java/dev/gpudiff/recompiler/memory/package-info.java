/** Lowers guest accesses to host ones: the range table, faults, bounds, and bytes out of dwords. */
package dev.gpudiff.recompiler.memory;
