/** Hunts for bugs in drivers' compilers, with many small modules of several kinds. */
package dev.gpudiff.ci.campaign;
