/** Where one recompiler stands: the judge's findings on head alone, sorted by instruction. */
package dev.gpudiff.harness.triage.conform;
