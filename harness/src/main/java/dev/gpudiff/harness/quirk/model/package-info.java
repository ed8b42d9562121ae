/** Models: rewrites of SPIR-V that make any device give the values of a driver with a quirk. */
package dev.gpudiff.harness.quirk.model;
