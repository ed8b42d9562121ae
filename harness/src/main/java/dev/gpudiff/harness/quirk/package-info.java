/** The registry of quirks: what each driver is known to do, and the probes that check it. */
package dev.gpudiff.harness.quirk;
