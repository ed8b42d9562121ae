/** What the harness needs of the operating system. */
package dev.gpudiff.harness.host;
