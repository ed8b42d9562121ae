/** Checks the registry's quirks on devices. */
package dev.gpudiff.harness.quirk;
