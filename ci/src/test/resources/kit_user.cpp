// Uses all of gpudiff.hpp, for KitTest. The user SGPR s8 says how it answers.
#include <iostream>

#include "gpudiff.hpp"

using namespace gpudiff;

static Module answer(const Request& request) {
  std::cout << "a stray line" << std::endl;
  std::puts("another");
  switch (request.entry.userData.at(8)) {
    case 1: throw Unsupported("a \"quoted\"\\\n\xc3\xa9 opcode", 4);
    case 2: throw std::runtime_error("");
    case 3: throw 3;
  }
  const Range& last = request.regions.back();
  Module made;
  made.spirv = request.program.code;
  made.pushConstants = {request.dwordAt(request.memory[0].address).value(), request.dwordAt(8).value_or(0xffffffff),
                        request.program.waveSize, request.entry.mode, request.device.has("int64")};
  made.specialization[7] = 9;
  made.groups = request.program.workgroup;
  made.subgroupSize = request.device.subgroupSize;
  made.buffers = {Buffer::guest(std::nullopt, {{std::nullopt, 16}, {last.address, last.size}}),
                  Buffer::words(Slot{1, 2, 3}, {0, 0}, {{0, 0, 16}}), Buffer::status(Slot{0, 1, 0}),
                  Buffer::workspace(Slot{0, 2, 0}, 64), Buffer::guest(Slot{0, 3, 0}, last.address, 0)};
  made.buffers[3].format = 98;
  made.buffers[3].storage = true;
  Sampler sampler{1, 1, 1, 3, 3, 3, 0, 0, 1000, 1, 4, 5, false, 0};
  Image image;
  image.slot = {0, 4, 0};
  image.address = last.address;
  image.format = 37;
  image.type = "cube";
  image.view.type = "2d";
  image.view.baseLayer = 5;
  image.view.swizzle = "bgr1";
  image.sampler = sampler;
  made.images = {image};
  made.samplers = {{Slot{0, 5, 0}, sampler}};
  made.rewrites = {{"fold", 8}};
  made.listings = {{"first", "a\tb"}};
  return made;
}

int main() {
  std::printf("starting up\n");
  Greeting greeting;
  greeting.wantsMemory = true;
  greeting.switches = {"fold"};
  greeting.understands = {"last-workgroup"};
  greeting.limits.anyNan = true;
  greeting.limits.floatModes = {448};
  return serve(greeting, answer);
}
