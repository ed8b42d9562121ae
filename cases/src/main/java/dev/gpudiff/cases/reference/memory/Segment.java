package dev.gpudiff.cases.reference.memory;

/** Bytes at a guest address, which a plain run changes in place. */
public record Segment(long address, byte[] bytes) {}
