/**
 * IR to SPIR-V: lanes onto invocations, any control flow into structured form, and the module's
 * interface.
 */
package dev.gpudiff.recompiler.emit;
