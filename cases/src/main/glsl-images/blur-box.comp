#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec4 sum = vec4(0);
  for (int y = -1; y <= 1; y++) {
    for (int x = -1; x <= 1; x++) {
      sum += texelFetch(source, clamp(at + ivec2(x, y), ivec2(0), textureSize(source, 0) - 1), 0);
    }
  }
  imageStore(target, at, sum / 9.0);
}
