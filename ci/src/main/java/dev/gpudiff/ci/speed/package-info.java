/** Measures the speed and memory of whole runs, each against a baseline on the same machine. */
package dev.gpudiff.ci.speed;
