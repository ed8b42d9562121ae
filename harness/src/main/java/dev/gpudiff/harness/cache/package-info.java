/** What earlier runs computed, on disk under the hash of all that it depends on. */
package dev.gpudiff.harness.cache;
