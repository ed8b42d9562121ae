#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Vertices { ivec2 vertices[]; };
layout(binding = 1) readonly buffer Triangles { uint triangles[]; };
layout(binding = 2) writeonly buffer Kept { uint kept[]; };

void main() {
  uint corners = triangles[gl_GlobalInvocationID.x];
  ivec2 a = vertices[bitfieldExtract(corners, 0, 5)];
  ivec2 b = vertices[bitfieldExtract(corners, 8, 5)];
  ivec2 c = vertices[bitfieldExtract(corners, 16, 5)];
  int area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  ivec2 first = (min(a, min(b, c)) + 8) >> 4;
  ivec2 last = (max(a, max(b, c)) + 8) >> 4;
  kept[gl_GlobalInvocationID.x] = area <= 0 || any(equal(first, last)) ? 0u : corners;
}
