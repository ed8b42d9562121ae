/**
 * Writes a dispatch as files that a driver team can run, and tells if a module still has its fault.
 */
package dev.gpudiff.harness.triage.export;
