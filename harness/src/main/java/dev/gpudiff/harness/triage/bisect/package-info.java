/** Searches that go from a failure to its cause: a rewrite, a driver build or a commit. */
package dev.gpudiff.harness.triage.bisect;
