#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Pixels { uint pixels[]; };
layout(binding = 1) writeonly buffer Display { uint display[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  vec2 x = unpackHalf2x16(pixels[id]) * (1.0 + float(id) / 64.0);
  vec2 mapped = x * (2.4 * x + 0.05) / (x * (2.3 * x + 0.6) + 0.15);
  display[id] = packUnorm4x8(vec4(sqrt(mapped), 0.0, 1.0));
}
