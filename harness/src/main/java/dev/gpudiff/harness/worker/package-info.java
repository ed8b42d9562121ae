/**
 * The process that holds a Vulkan device. Drivers crash and hang, so no other process loads one.
 */
package dev.gpudiff.harness.worker;
