format: 1
about: Tests bounding spheres against four frustum planes, and sets a bit for each that is visible.
buffers:
  Spheres: {length: 64, members: {radius: [0.25, 1, 0.5]}}
  Visible: {length: 2, fill: 0}
  Frustum:
    members:
      planes: [0.75, 0, 0.5, 2, -0.75, 0, 0.5, 2, 0, 0.75, 0.5, 2, 0, -0.75, 0.5, 2]
