package dev.gpudiff.harness.job;

/**
 * The time that a job took, in nanoseconds.
 *
 * @param pipeline from creating its shader module to the end of a first dispatch, of no groups
 * @param dispatch between the device's timestamps; 0 when it has none
 */
public record Cost(long pipeline, long dispatch) {}
