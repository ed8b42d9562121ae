#version 450
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uint values[]; };
shared uint sums[64];

void main() {
  uint id = gl_LocalInvocationIndex;
  uint sum = values[gl_GlobalInvocationID.x];
  for (uint reach = 1u; reach < 64u; reach <<= 1) {
    sums[id] = sum;
    barrier();
    if (id >= reach) {
      sum += sums[id - reach];
    }
    barrier();
  }
  values[gl_GlobalInvocationID.x] = sum;
}
