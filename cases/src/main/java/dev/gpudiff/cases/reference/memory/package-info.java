/**
 * Guest memory and LDS with their shadow: which bits are open, who stored them, and which accesses
 * race.
 */
package dev.gpudiff.cases.reference.memory;
