/** What a device is asked to do, and what comes of it. Nothing here knows of cases. */
package dev.gpudiff.harness.job;
