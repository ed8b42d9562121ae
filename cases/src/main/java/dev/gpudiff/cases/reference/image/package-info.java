/**
 * Texel conversions and filters, as functions of their inputs. Each says what the guest gives, and
 * how far from that a Vulkan device may be.
 */
package dev.gpudiff.cases.reference.image;
