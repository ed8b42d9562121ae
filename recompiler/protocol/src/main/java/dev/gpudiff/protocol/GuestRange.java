package dev.gpudiff.protocol;

/** {@code size} bytes of guest memory from {@code address}. */
public record GuestRange(long address, int size) {}
