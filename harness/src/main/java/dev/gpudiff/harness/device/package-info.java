/** The devices that a run dispatches on, as the harness's own process sees them. */
package dev.gpudiff.harness.device;
