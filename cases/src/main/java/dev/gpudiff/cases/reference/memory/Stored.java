package dev.gpudiff.cases.reference.memory;

/**
 * The element that a lane stored over a byte.
 *
 * @param address where the element starts
 * @param register the vector register that it came from
 * @param producer the offset of the instruction that wrote that register, or -1
 */
public record Stored(
    Transaction transaction, int lane, long address, int size, int register, int producer) {}
