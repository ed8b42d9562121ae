#version 450
layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Texels { uint texels[64]; };
layout(binding = 1) readonly buffer Surfaces { uint seeds[]; };
layout(binding = 2) writeonly buffer Colours { vec4 colours[]; };

// Each layer picks a texel by a hash, and adds it through a matrix of its own. Bytes times sixteenths
// sum exactly in a float, so every driver must give the same bits.
#define TINT(n) (vec4(ivec4(n) * ivec4(3, 5, 7, 11) % 13 + 3) / 16.0)
#define LAYER(n) \
  state = (state ^ state >> 7 + (n) % 11) * (2u * uint(n) + 0x9e3779b1u); \
  texel = texels[state >> 26]; \
  state += texel; \
  colour += mat4(TINT(n), TINT((n) + 1), TINT((n) + 2), TINT((n) + 3)) \
      * vec4(uvec4(texel) >> uvec4(0, 8, 16, 24) & 0xffu);
#define LAYERS_4(n) LAYER(4 * (n)) LAYER(4 * (n) + 1) LAYER(4 * (n) + 2) LAYER(4 * (n) + 3)
#define LAYERS_16(n) \
  LAYERS_4(4 * (n)) LAYERS_4(4 * (n) + 1) LAYERS_4(4 * (n) + 2) LAYERS_4(4 * (n) + 3)
#define LAYERS_64(n) \
  LAYERS_16(4 * (n)) LAYERS_16(4 * (n) + 1) LAYERS_16(4 * (n) + 2) LAYERS_16(4 * (n) + 3)
#define LAYERS_256(n) \
  LAYERS_64(4 * (n)) LAYERS_64(4 * (n) + 1) LAYERS_64(4 * (n) + 2) LAYERS_64(4 * (n) + 3)

void main() {
  uint state = seeds[gl_LocalInvocationIndex];
  uint texel;
  vec4 colour = vec4(0.0);
  LAYERS_256(0) LAYERS_256(1) LAYERS_256(2) LAYERS_64(12)
  colours[gl_LocalInvocationIndex] = colour;
}
