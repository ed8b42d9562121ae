package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.memory.Port;

/** What an instruction may ask of whoever runs its wave. */
public interface Flow {
  /** Returns the wave's index in its workgroup. */
  int waveIndex();

  Port port();

  /** Returns whether this run takes the current path, and not only some other machine. */
  boolean isActual();

  /** Returns why it is open whether the current path is taken, or 0. */
  int doubt();

  /** Notes that another machine may go on at the given offset instead. */
  void fork(int otherTarget, int causes);

  /** Notes that another machine may go on anywhere. */
  void lose(int causes);

  void barrier();

  /** Lets the other waves run. */
  void pause();

  void end();
}
