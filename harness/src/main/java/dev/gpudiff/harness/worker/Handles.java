package dev.gpudiff.harness.worker;

import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.LongConsumer;
import org.lwjgl.system.MemoryStack;

/** Owns native objects, and destroys them in the reverse order of their making. */
final class Handles implements AutoCloseable {
  private final Deque<Runnable> destructors = new ArrayDeque<>();

  /** A Vulkan call that writes one new handle. */
  interface Constructor {
    int create(LongBuffer handle);
  }

  /** Makes an object, and returns its handle. */
  long make(String call, Constructor constructor, LongConsumer destructor) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      LongBuffer slot = stack.callocLong(1);
      VulkanException.check(constructor.create(slot), call);
      long handle = slot.get(0);
      own(() -> destructor.accept(handle));
      return handle;
    }
  }

  /** Takes over an object that was made elsewhere. */
  void own(Runnable destructor) {
    destructors.push(destructor);
  }

  @Override
  public void close() {
    while (!destructors.isEmpty()) {
      destructors.pop().run();
    }
  }
}
