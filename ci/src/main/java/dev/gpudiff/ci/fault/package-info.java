/** Plants faults in the recompiler, one at a time, and counts how many the suite catches. */
package dev.gpudiff.ci.fault;
