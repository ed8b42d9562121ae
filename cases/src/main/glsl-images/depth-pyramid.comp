#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1, r32f) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / 8.0;
  vec4 depths = textureGather(source, uv);
  imageStore(target, at, vec4(max(max(depths.x, depths.y), max(depths.z, depths.w))));
}
