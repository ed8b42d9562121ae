package dev.gpudiff.harness.device.container;

/** What a container is given of the machine's GPUs. */
public enum Passthrough {
  /** Nothing, which is enough for a software driver. */
  NONE,
  /** {@code /dev/dri}, for Mesa's drivers. */
  DRI,
  /** All NVIDIA GPUs with the machine's driver, through the NVIDIA Container Toolkit. */
  NVIDIA
}
