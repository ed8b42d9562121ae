/** Single SPIR-V operations, what Vulkan permits of them, and where devices depart from that. */
package dev.gpudiff.harness.quirk.sweep;
