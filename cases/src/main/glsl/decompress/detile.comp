#version 450
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform Palette { uvec4 palette[4]; };
layout(binding = 1) readonly buffer Tiled { uint nibbles[]; };
layout(binding = 2) writeonly buffer Linear { uint texels[]; };

void main() {
  uvec2 at = gl_GlobalInvocationID.xy;
  uvec2 spread = (at | at << 2) & 0x33u;
  spread = (spread | spread << 1) & 0x55u;
  uint morton = spread.x | spread.y << 1;
  uint entry = nibbles[morton >> 3] >> 4u * (morton & 7u) & 15u;
  texels[at.y * 16u + at.x] = palette[entry >> 2][entry & 3u];
}
