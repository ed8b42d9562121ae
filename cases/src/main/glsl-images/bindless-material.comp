#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D materials[4];
layout(binding = 1) uniform usampler2D ids;
layout(binding = 2, rgba8) uniform writeonly image2D target;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  uint material = texelFetch(ids, at, 0).x & 3u;
  imageStore(target, at, textureLod(materials[nonuniformEXT(material)], (vec2(at) + 0.5) / 8.0, 0));
}
