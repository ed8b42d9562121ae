#version 450
// What adapter.py makes of its one program. The constant comes in three parts, by three routes.
layout(local_size_x_id = 8, local_size_x = 32) in;
layout(constant_id = 9) const uint SPECIALIZED = 100;
layout(push_constant) uniform Push { uint unused, pushed; };
layout(binding = 5) uniform Constants { uvec4 rest; };
layout(set = 1, binding = 3) buffer Guest { uint words[]; } guest[2];

void main() {
  uint lane = gl_LocalInvocationID.x;
  guest[0].words[lane] = guest[1].words[lane] + SPECIALIZED + pushed + rest.w;
}
