#version 450
layout(local_size_x = 64) in;
layout(push_constant) uniform Camera { float exposure; };
layout(binding = 0) buffer Pixels { uint pixels[]; };

void main() {
  uint halves = (pixels[gl_LocalInvocationIndex] & 0x1fff1fffu) + 0x30003000u;
  vec2 colour = unpackHalf2x16(halves) * exposure;
  pixels[gl_LocalInvocationIndex] = packHalf2x16(colour / (1.0 + colour));
}
