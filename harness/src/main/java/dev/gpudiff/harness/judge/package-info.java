/**
 * From what was seen of two sides to a verdict. Nothing here reaches a device, a side or a file, so
 * the same observations give the same verdict, whether they were live, cached or stored.
 */
package dev.gpudiff.harness.judge;
