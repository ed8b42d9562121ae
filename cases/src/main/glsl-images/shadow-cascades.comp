#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2DArrayShadow depths;
layout(binding = 1, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / 8.0;
  imageStore(target, at, textureGather(depths, vec3(uv, float(at.x & 3)), 0.25));
}
