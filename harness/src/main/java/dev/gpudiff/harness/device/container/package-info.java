/**
 * The relay: a small process that runs one worker in a container, through Testcontainers, and hands
 * its standard streams through. To the harness it is a worker like any other.
 *
 * <p>Being a process of its own, it keeps Testcontainers out of every other run, and is still there
 * to remove its container when the harness has been killed.
 */
package dev.gpudiff.harness.device.container;
