#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Frame { uint pixels; };
layout(binding = 0) readonly buffer Luminance { float luminance[]; };
layout(binding = 1) buffer Histogram { uint counters[]; };

void main() {
  for (uint i = gl_LocalInvocationIndex; i < pixels; i += 64u) {
    int bin = clamp((floatBitsToInt(luminance[i]) >> 22) - 250, 0, 15);
    atomicAdd(counters[bin >> 1], 1u << 16 * (bin & 1));
  }
}
