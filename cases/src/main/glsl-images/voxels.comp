#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, rgba8i) uniform readonly iimage3D source;
layout(binding = 1, rgba16i) uniform writeonly iimage2DArray target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  for (int slice = 0; slice < 4; slice++) {
    imageStore(target, ivec3(at, slice), 100 * imageLoad(source, ivec3(at.y, slice, at.x & 3)));
  }
}
