/**
 * What the harness and a worker say to each other over the worker's standard input and output.
 *
 * <p>The worker greets with a marker and the protocol's version, and lists its adapters. From then
 * on each order gets one reply: {@code Open} once, then {@code Load} and {@code Run} for each job.
 * The two are apart because compiling and running have different deadlines. The end of its input
 * ends the worker. {@link dev.gpudiff.harness.worker.wire.Wire} gives the encoding.
 */
package dev.gpudiff.harness.worker.wire;
