/** Reads the shader requests that AnyPS5 dumps. No message made here quotes one. */
package dev.gpudiff.cases.request;
