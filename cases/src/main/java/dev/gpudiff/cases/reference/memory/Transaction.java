package dev.gpudiff.cases.reference.memory;

import dev.gpudiff.isa.Instruction;

/**
 * One run of a memory instruction by one wave. Its identity tells two runs of it apart.
 *
 * @param group the workgroup's number in the dispatch, x fastest
 */
public record Transaction(Instruction instruction, int group, int wave) {}
