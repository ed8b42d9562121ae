package dev.gpudiff.cases.synthesis;

/**
 * Bytes at a guest address.
 *
 * @param bytes not to be changed
 */
public record Block(long address, byte[] bytes) {}
