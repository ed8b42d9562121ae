/**
 * The intermediate form: SSA over one wave. Control flow is the guest's scalar control flow, so it
 * is uniform; EXEC is a predicate; a value is either one for the wave or one per lane.
 */
package dev.gpudiff.recompiler.ir;
