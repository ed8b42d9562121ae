/** What any valid compute module asks of whoever dispatches it, and how to dispatch it safely. */
package dev.gpudiff.spirv.reflect;
