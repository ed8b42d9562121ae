#version 450
shared vec4 tile[8][8];
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0) uniform sampler2D source;
layout(binding = 1, rgba8) uniform writeonly image2D target;
layout(binding = 2, rgba8) uniform writeonly image2D smaller;

void main() {
  ivec2 at = ivec2(gl_GlobalInvocationID.xy);
  vec2 uv = (vec2(at) + 0.5) / 8.0;
  vec4 colour = textureLod(source, uv, 0);
  imageStore(target, at, colour);
  tile[at.y][at.x] = colour;
  barrier();
  if (all(lessThan(at, ivec2(4)))) {
    ivec2 from = 2 * at;
    vec4 top = tile[from.y][from.x] + tile[from.y][from.x + 1];
    imageStore(smaller, at, (top + tile[from.y + 1][from.x] + tile[from.y + 1][from.x + 1]) / 4.0);
  }
}
