#version 450
layout(local_size_x = 64) in;
struct Normal {
  vec3 direction;
  uint bone;
};
layout(binding = 0) uniform Bones { vec4 rotations[3]; };
layout(binding = 1) buffer Normals { Normal normals[]; };

void main() {
  Normal normal = normals[gl_LocalInvocationIndex];
  vec4 rotation = rotations[normal.bone % 3u];
  vec3 twice = 2.0 * cross(rotation.xyz, normal.direction);
  normals[gl_LocalInvocationIndex].direction += rotation.w * twice + cross(rotation.xyz, twice);
}
