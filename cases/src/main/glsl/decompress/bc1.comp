#version 450
layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;
layout(binding = 0) readonly buffer Blocks { uvec2 blocks[]; };
layout(binding = 1) writeonly buffer Texels { uint texels[]; };

uvec3 widen(uint colour) {
  uvec3 fields = uvec3(colour) >> uvec3(11, 5, 0) & uvec3(31, 63, 31);
  return fields << uvec3(3, 2, 3) | fields >> uvec3(2, 4, 2);
}

void main() {
  uint index = gl_WorkGroupID.x * 4u + gl_LocalInvocationID.z;
  uint texel = gl_LocalInvocationID.y * 4u + gl_LocalInvocationID.x;
  uvec2 block = blocks[index];
  uint code = block.y >> 2u * texel & 3u;
  bool opaque = (block.x & 0xffffu) > block.x >> 16;
  // The second colour's share, in sixths.
  uint share = (opaque ? 0x4260u : 0x0360u) >> 4u * code & 15u;
  uvec3 rgb = (widen(block.x) * (6u - share) + widen(block.x >> 16) * share) / 6u;
  texels[index * 16u + texel] =
      !opaque && code == 3u ? 0u : rgb.r | rgb.g << 8 | rgb.b << 16 | 0xff000000u;
}
