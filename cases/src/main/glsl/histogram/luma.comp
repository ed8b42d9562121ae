#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Pixels { uint pixels[]; };
layout(binding = 1) buffer Histogram { uint histogram[]; };
shared uint bins[32];

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id < 32u) {
    bins[id] = 0u;
  }
  barrier();
  uvec3 rgb = uvec3(pixels[gl_GlobalInvocationID.x]) >> uvec3(0, 8, 16) & 0xffu;
  atomicAdd(bins[(54u * rgb.r + 183u * rgb.g + 19u * rgb.b) >> 11], 1u);
  barrier();
  if (id < 32u && bins[id] != 0u) {
    atomicAdd(histogram[id], bins[id]);
  }
}
