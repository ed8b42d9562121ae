#version 450
layout(local_size_x = 64) in;
struct Light {
  int depth;
  int radius;
};
struct Bin {
  uint first;
  uint last;
};
layout(binding = 0) readonly buffer Lights { Light lights[]; };
layout(binding = 1) buffer Bins { Bin bins[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  Light light = lights[id];
  int end = min((light.depth + light.radius) >> 5, 31);
  for (int slice = max((light.depth - light.radius) >> 5, 0); slice <= end; slice++) {
    atomicMin(bins[slice].first, id);
    atomicMax(bins[slice].last, id);
  }
}
