#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Pixels { uvec2 pixels[]; };
layout(binding = 1) writeonly buffer Narrow { uint narrow[]; };

void main() {
  uvec2 pixel = pixels[gl_LocalInvocationIndex];
  // As a signed integer, a negative half is below 0, and an infinite one above the largest.
  ivec3 halves = ivec3(pixel.x << 16, pixel.x, pixel.y << 16) >> 16;
  uvec3 fields = uvec3(clamp(halves + ivec3(8, 8, 16), 0, 0x7bff)) >> uvec3(4, 4, 5);
  narrow[gl_LocalInvocationIndex] = fields.r | fields.g << 11 | fields.b << 22;
}
