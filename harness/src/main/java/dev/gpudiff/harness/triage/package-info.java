/** From a failed verdict to its cause and a reproducer. Each search follows one failure. */
package dev.gpudiff.harness.triage;
