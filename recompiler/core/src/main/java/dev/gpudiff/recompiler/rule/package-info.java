/**
 * Algebraic rewrites. A rule is a pattern, a condition and a result; being in a list is enough for
 * it to be applied, counted and proved.
 */
package dev.gpudiff.recompiler.rule;
