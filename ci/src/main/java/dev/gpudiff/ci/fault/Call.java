package dev.gpudiff.ci.fault;

import java.lang.reflect.Method;

/**
 * A place where the recompiler's source calls a method that builds or matches IR, or writes SPIR-V.
 *
 * @param id its index among all calls
 * @param place the source file, below the recompiler's package, and the line
 */
record Call(int id, String place, Method method) {}
