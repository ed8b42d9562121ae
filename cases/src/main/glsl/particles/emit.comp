#version 450
layout(local_size_x = 64) in;
struct Particle {
  vec2 position;
  uint colour;
  uint life;
};
layout(push_constant) uniform Emitter {
  uint wanted;
  uint frame;
};
layout(binding = 0) readonly buffer FreeList { uint slots[]; };
layout(binding = 1) writeonly buffer Particles { Particle particles[]; };

uint next(inout uint state) {
  state = state * 0x2c9277b5u + 0xac564b05u;
  uint mixed = (state ^ state >> 15) * 0x9e3779b1u;
  return mixed ^ mixed >> (mixed >> 28) + 3u;
}

// From 1 up to 2.
float unit(uint bits) {
  return uintBitsToFloat(0x3f800000u | bits >> 9);
}

void main() {
  uint id = gl_LocalInvocationIndex;
  if (id < wanted) {
    uint state = frame * 64u + id;
    Particle particle;
    particle.position.x = unit(next(state));
    particle.position.y = unit(next(state));
    particle.colour = next(state) | 0xff000000u;
    particle.life = 30u + next(state) % 90u;
    particles[slots[uint(slots.length()) - 1u - id]] = particle;
  }
}
