#version 450
layout(local_size_x = 64) in;
struct Box {
  uint rectangle;
  uint depth;
};
layout(binding = 0) readonly buffer Pyramid { uint farthest[]; };
layout(binding = 1) readonly buffer Boxes { Box boxes[]; };
layout(binding = 2) writeonly buffer Visible { uint visible[]; };

const uint LEVEL_STARTS[4] = uint[](0u, 64u, 80u, 84u);

uint texel(uint level, uint x, uint y) {
  return farthest[LEVEL_STARTS[level] + (y >> level) * (8u >> level) + (x >> level)];
}

void main() {
  Box box = boxes[gl_GlobalInvocationID.x];
  uvec4 corners = uvec4(box.rectangle) >> uvec4(0, 8, 16, 24) & 7u;
  uvec2 low = min(corners.xy, corners.zw);
  uvec2 high = max(corners.xy, corners.zw);
  uint level = uint(findMSB(max(high.x - low.x, high.y - low.y)) + 1);
  uint depth = max(max(texel(level, low.x, low.y), texel(level, high.x, low.y)),
                   max(texel(level, low.x, high.y), texel(level, high.x, high.y)));
  visible[gl_GlobalInvocationID.x] = uint(box.depth <= depth);
}
