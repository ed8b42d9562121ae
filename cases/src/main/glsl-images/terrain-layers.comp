#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2DArray source;
layout(binding = 1, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / 8.0;
  vec4 low = textureLod(source, vec3(uv, 0.4 * float(at.x)), 0);
  imageStore(target, at, mix(low, textureLod(source, vec3(2.0 * uv, 3), 1), uv.y));
}
