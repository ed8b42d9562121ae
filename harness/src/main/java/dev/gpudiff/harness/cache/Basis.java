package dev.gpudiff.harness.cache;

import java.util.Map;

/**
 * What a module depends on in the side that made it.
 *
 * @param side its fingerprint, or a name for all sides that differ only in their switches
 * @param switches for the second kind, the setting of each that was asked for
 */
public record Basis(String side, Map<String, Boolean> switches) {}
