/** Runs the probes of quirks, and sweeps of single operations, on devices. */
package dev.gpudiff.harness.device.survey;
