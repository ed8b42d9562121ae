package dev.gpudiff.isa;

import java.util.List;

/**
 * Machine code at its guest address. The words may hold data too, so only what can be reached from
 * the entry is decoded.
 *
 * @param words not to be changed
 * @param address the guest address of the first word
 * @param entry the byte offset where a wave starts
 * @param functions byte offsets known to start a function, which an indirect call may reach
 */
public record Code(Arch arch, int[] words, long address, int entry, List<Integer> functions) {}
