#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform texture2D source;
layout(binding = 1) uniform sampler sharp;
layout(binding = 2) uniform sampler smoothing;
layout(binding = 3, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / 8.0;
  vec4 near = textureLod(sampler2D(source, sharp), uv + 0.02, 0);
  imageStore(target, at, mix(near, textureLod(sampler2D(source, smoothing), 1.5 * uv, 0), 0.5));
}
