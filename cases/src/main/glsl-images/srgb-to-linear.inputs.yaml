format: 1
about: Decodes sRGB texels.
groups: [1, 1, 1]
images:
  source: {format: R8G8B8A8_SRGB}
  target: {size: [8, 8], fill: 0}
