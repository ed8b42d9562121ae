/**
 * What each instruction does, one family to a file. {@link
 * dev.gpudiff.cases.reference.semantics.InstructionSet} binds a decoded instruction to an action
 * once; the action then runs on a {@link dev.gpudiff.cases.reference.semantics.Core}.
 */
package dev.gpudiff.cases.reference.semantics;
