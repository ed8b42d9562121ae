/**
 * The matrix inside another project's build: each case on each device as a TestNG test, and AssertJ
 * assertions on the results. That project brings TestNG and AssertJ; the command has neither.
 */
package dev.gpudiff.harness.testng;
