/** Passes over the IR: the optimizations, the lowerings, and the analyses that they share. */
package dev.gpudiff.recompiler.pass;
