/** The main job: every case, through both sides, on every device, to a verdict. */
package dev.gpudiff.harness.engine;
