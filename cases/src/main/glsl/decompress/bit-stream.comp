#version 450
layout(local_size_x = 64) in;
struct Header {
  uint start;
  uint width;
  int base;
};
layout(binding = 0) readonly buffer Headers { Header headers[]; };
layout(binding = 1) readonly buffer Stream { uint stream[]; };
layout(binding = 2) writeonly buffer Values { int values[]; };

void main() {
  uint id = gl_LocalInvocationIndex;
  Header header = headers[id >> 4];
  uint bit = header.start + (id & 15u) * header.width;
  uint window = stream[bit >> 5] >> (bit & 31u) | stream[(bit >> 5) + 1u] << 1 << (~bit & 31u);
  uint zigzag = bitfieldExtract(window, 0, int(header.width));
  values[id] = header.base + (int(zigzag >> 1) ^ -int(zigzag & 1u));
}
