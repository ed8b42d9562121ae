// gpudiff's recompiler protocol, version 1, for C++17. Copy this one file into your project.
//
//   int main() {
//     return gpudiff::serve({}, [](const gpudiff::Request& request) {
//       gpudiff::Module module;
//       ...  // Fill module.spirv and module.buffers, or throw gpudiff::Unsupported.
//       return module;
//     });
//   }
//
// docs/protocol.md says what each field means. MIT licence, as the rest of gpudiff.
#ifndef GPUDIFF_HPP
#define GPUDIFF_HPP

#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <locale>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fcntl.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace gpudiff {

using Size = std::array<uint32_t, 3>;

// What the recompiler says of itself, once.
struct Greeting {
  std::vector<std::string> switches;
  bool wantsMemory = false;
  std::vector<std::string> understands;  // "fp16-overflow", "last-workgroup"
  struct {
    bool subgroupAsWave = false;
    std::vector<uint32_t> floatModes;
    bool anyNan = false;
    bool anyDenormal = false;
  } limits;
};

struct Range {
  uint64_t address = 0;
  uint64_t size = 0;
  std::vector<uint8_t> bytes;  // Only in Request::memory, and only with wantsMemory.

  bool contains(uint64_t at) const { return at - address < size; }
};

struct Request {
  struct {
    std::string arch;
    std::vector<uint32_t> code;
    uint64_t address = 0;
    uint32_t start = 0;
    std::vector<uint32_t> functions;
    uint32_t waveSize = 0;
    Size workgroup{};
    std::optional<Size> lastWorkgroup;
    uint32_t vgprs = 0;
    uint32_t ldsBytes = 0;
    uint64_t scratchAddress = 0;
    uint32_t scratchBytesPerLane = 0;
  } program;
  struct {
    std::vector<uint32_t> userData;
    std::vector<std::string> systemSgprs;
    uint32_t localIds = 0;
    uint32_t mode = 0;
    bool fp16Overflow = false;
  } entry;
  Size groups{};
  std::vector<Range> memory;
  std::vector<Range> regions;
  struct {
    uint32_t subgroupSize = 0;
    uint32_t maxInvocations = 0;
    uint32_t maxSharedBytes = 0;
    std::vector<std::string> features;

    bool has(const std::string& feature) const {
      for (const auto& each : features) {
        if (each == feature) return true;
      }
      return false;
    }
  } device;
  bool wantsListings = false;

  // Returns as much as is mapped of a range; its size is 0 if its first byte is not.
  Range mapped(uint64_t address, uint64_t size) const {
    for (const auto& range : memory) {
      uint64_t rest = range.address + range.size - address;
      if (range.contains(address)) return {address, size < rest ? size : rest, {}};
    }
    return {address, 0, {}};
  }

  // Returns a dword of guest memory, if it is mapped. It needs wantsMemory.
  std::optional<uint32_t> dwordAt(uint64_t address) const {
    for (const auto& range : memory) {
      if (!range.contains(address) || !range.contains(address + 3)) continue;
      if (range.bytes.empty()) throw std::logic_error("greet with wantsMemory to read guest memory");
      uint32_t dword = 0;
      for (size_t i = 0; i < 4; i++) {
        dword |= uint32_t{range.bytes[static_cast<size_t>(address - range.address) + i]} << 8 * i;
      }
      return dword;
    }
    return std::nullopt;
  }
};

// Throw it for what the recompiler knows that it lacks. Any other exception counts as a crash.
struct Unsupported : std::runtime_error {
  std::optional<uint32_t> offset;  // In bytes, of the refused instruction in program.code.

  explicit Unsupported(const std::string& what, std::optional<uint32_t> at = std::nullopt)
      : std::runtime_error(what), offset(at) {}
};

struct Slot {
  uint32_t set = 0;
  uint32_t binding = 0;
  uint32_t element = 0;
};

// Guest bytes or, with no address, so many bytes of padding.
struct Piece {
  std::optional<uint64_t> address;
  uint64_t size = 0;
};

// The device address of buffers[buffer], plus offset, goes to two dwords from word.
struct DeviceAddress {
  uint32_t word = 0;
  uint32_t buffer = 0;
  uint32_t offset = 0;
};

// Make one with the functions below. One with no slot is reached by its device address.
struct Buffer {
  std::optional<Slot> slot;
  std::string content;   // As JSON.
  uint32_t format = 0;   // A VkFormat makes it a texel buffer,
  bool storage = false;  // which is a uniform one unless this is set.

  static Buffer guest(std::optional<Slot> slot, const std::vector<Piece>& pieces);
  static Buffer guest(std::optional<Slot> slot, uint64_t address, uint64_t size);
  static Buffer descriptor(std::optional<Slot> slot, uint32_t firstSgpr);
  static Buffer words(std::optional<Slot> slot, const std::vector<uint32_t>& dwords,
                      const std::vector<DeviceAddress>& addresses = {});
  static Buffer workspace(std::optional<Slot> slot, uint32_t bytes);
  static Buffer status(std::optional<Slot> slot);
};

// The numbers are those of Vulkan's enums, so a VkSamplerCreateInfo can be copied field by field.
struct Sampler {
  uint32_t magFilter = 0, minFilter = 0, mipmapMode = 0;
  uint32_t addressU = 0, addressV = 0, addressW = 0;
  float lodBias = 0, minLod = 0, maxLod = 1000, maxAnisotropy = 1;
  std::optional<uint32_t> compare;
  uint32_t border = 0;
  bool unnormalized = false;
  uint32_t reduction = 0;
};

struct Image {
  Slot slot;
  std::optional<uint64_t> address;  // With none, it is all zeros.
  uint32_t format = 0;              // A VkFormat.
  std::string type = "2d";
  Size size{1, 1, 1};
  std::optional<uint32_t> layers;
  uint32_t levels = 1;
  bool storage = false;
  struct {
    std::optional<std::string> type;
    uint32_t baseLevel = 0, baseLayer = 0;
    std::optional<uint32_t> levels, layers;
    std::string swizzle = "rgba";
  } view;
  std::optional<Sampler> sampler;  // Makes it a combined image sampler.
};

struct Rewrite {
  std::string rule;
  std::optional<uint32_t> offset;
};

// A SPIR-V module, and how to dispatch it.
struct Module {
  std::vector<uint32_t> spirv;
  std::vector<Buffer> buffers;
  std::vector<Image> images;
  std::vector<std::pair<Slot, Sampler>> samplers;
  std::vector<uint32_t> pushConstants;
  std::map<uint32_t, uint32_t> specialization;
  std::optional<Size> groups;
  uint32_t subgroupSize = 0;
  std::vector<Rewrite> rewrites;
  std::vector<std::pair<std::string, std::string>> listings;  // A pass, and the IR after it.
};

namespace detail {

inline constexpr char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

inline std::vector<uint8_t> fromBase64(const std::string& text) {
  std::array<uint8_t, 256> values{};
  for (uint8_t i = 0; i < 64; i++) values[static_cast<uint8_t>(BASE64[i])] = i;
  std::vector<uint8_t> bytes(text.size() / 4 * 3);
  const auto* in = reinterpret_cast<const uint8_t*>(text.data());
  for (uint8_t *out = bytes.data(), *end = out + bytes.size(); out != end; in += 4, out += 3) {
    int bits = values[in[0]] << 18 | values[in[1]] << 12 | values[in[2]] << 6 | values[in[3]];
    out[0] = static_cast<uint8_t>(bits >> 16);
    out[1] = static_cast<uint8_t>(bits >> 8);
    out[2] = static_cast<uint8_t>(bits);
  }
  bytes.resize((text.find_last_not_of('=') + 1) * 3 / 4);
  return bytes;
}

inline std::string toBase64(const std::vector<uint32_t>& words) {
  std::string text;
  uint32_t bits = 0, count = 0;
  for (size_t i = 0; i < 4 * words.size(); i++) {
    bits = bits << 8 | (words[i / 4] >> i % 4 * 8 & 0xff);
    for (count += 8; count >= 6;) text += BASE64[bits >> (count -= 6) & 63];
  }
  if (count > 0) text += BASE64[bits << (6 - count) & 63];
  return text.append((4 - text.size() % 4) % 4, '=');
}

// A JSON value as it was read. An object has a key for each item; all else is text.
struct Value {
  std::string text;
  std::vector<std::string> keys;
  std::vector<Value> items;

  // A key that is absent reads as zero, false or empty.
  const Value& operator[](const std::string& key) const {
    static const Value absent;
    for (size_t i = 0; i < keys.size(); i++) {
      if (keys[i] == key) return items[i];
    }
    return absent;
  }

  bool flag() const { return text == "true"; }
  uint32_t dword() const { return text.empty() ? 0 : static_cast<uint32_t>(std::stoll(text)); }
  uint64_t address() const { return std::stoull(text, nullptr, 16); }
  Size size() const { return {items.at(0).dword(), items.at(1).dword(), items.at(2).dword()}; }

  std::vector<uint32_t> dwords() const {
    std::vector<uint32_t> all;
    for (const auto& item : items) all.push_back(item.dword());
    return all;
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> all;
    for (const auto& item : items) all.push_back(item.text);
    return all;
  }

  std::vector<Range> ranges() const {
    std::vector<Range> all;
    for (const auto& item : items) {
      all.push_back({item["address"].address(), item["size"].dword(), fromBase64(item["bytes"].text)});
    }
    return all;
  }
};

// Reads the value at a place in a line of gpudiff's. No string that is used here has an escape.
inline Value parse(const std::string& line, size_t& at) {
  auto peek = [&] { return line.at(at = line.find_first_not_of(" \t\r\n,:", at)); };
  Value value;
  char first = peek();
  if (first == '{' || first == '[') {
    for (at++; peek() != (first == '{' ? '}' : ']');) {
      if (first == '{') value.keys.push_back(parse(line, at).text);
      value.items.push_back(parse(line, at));
    }
    at++;
  } else if (first == '"') {
    size_t start = ++at;
    for (size_t quote = line.find('"', at); line.at(at) != '"'; quote = line.find('"', at)) {
      size_t escape = std::string_view(line).substr(0, quote).find('\\', at);
      at = escape == std::string::npos ? quote : escape + 2;
    }
    value.text = line.substr(start, at++ - start);
  } else {
    size_t start = at;
    at = line.find_first_of(" \t\r\n,]}", at + 1);
    value.text = line.substr(start, at - start);
  }
  return value;
}

inline Request request(const Value& message) {
  Request r;
  const Value &program = message["program"], &entry = message["entry"], &device = message["device"];
  std::vector<uint8_t> code = fromBase64(program["code"].text);
  r.program.code.resize(code.size() / 4);
  for (size_t i = 0; i < code.size(); i++) r.program.code.at(i / 4) |= uint32_t{code[i]} << i % 4 * 8;
  r.program.arch = program["arch"].text;
  r.program.address = program["address"].address();
  r.program.start = program["start"].dword();
  r.program.functions = program["functions"].dwords();
  r.program.waveSize = program["waveSize"].dword();
  r.program.workgroup = program["workgroup"].size();
  if (!program["lastWorkgroup"].items.empty()) r.program.lastWorkgroup = program["lastWorkgroup"].size();
  r.program.vgprs = program["vgprs"].dword();
  r.program.ldsBytes = program["ldsBytes"].dword();
  r.program.scratchAddress = program["scratch"]["address"].address();
  r.program.scratchBytesPerLane = program["scratch"]["bytesPerLane"].dword();
  r.entry.userData = entry["userData"].dwords();
  r.entry.systemSgprs = entry["systemSgprs"].texts();
  r.entry.localIds = entry["localIds"].dword();
  r.entry.mode = entry["mode"].dword();
  r.entry.fp16Overflow = entry["fp16Overflow"].flag();
  r.groups = message["groups"].size();
  r.memory = message["memory"].ranges();
  r.regions = message["regions"].ranges();
  r.device.subgroupSize = device["subgroupSize"].dword();
  r.device.maxInvocations = device["maxInvocations"].dword();
  r.device.maxSharedBytes = device["maxSharedBytes"].dword();
  r.device.features = device["features"].texts();
  r.wantsListings = message["wantsListings"].flag();
  return r;
}

// The members of a JSON object that is being written.
struct Object {
  std::string members;

  template <class T> Object& with(const std::string& key, const T& value);
  template <class T> Object& with(const std::string& key, const std::optional<T>& value) {
    return value ? with(key, *value) : *this;
  }
  Object& and_(const std::string& more) {
    members += (members.empty() || more.empty() ? "" : ",") + more;
    return *this;
  }
};

inline std::string json(const Object& object) { return "{" + object.members + "}"; }
inline std::string json(bool flag) { return flag ? "true" : "false"; }
inline std::string json(uint32_t number) { return std::to_string(number); }
inline std::string json(uint64_t number) { return std::to_string(number); }

inline std::string json(double number) {
  std::ostringstream text;
  text.imbue(std::locale::classic());  // The program's own may have a decimal comma.
  text.precision(9);
  text << number;
  return text.str();
}

inline std::string json(const std::string& text) {
  std::string quoted = "\"";
  for (char each : text) {
    if (each == '"' || each == '\\' || static_cast<uint8_t>(each) < ' ') {
      quoted += {'\\', 'u', '0', '0', "012345"[each >> 4], "0123456789abcdef"[each & 15]};
    } else {
      quoted += each;
    }
  }
  return quoted + '"';
}

template <class T> std::string json(const std::vector<T>& items) {
  std::string list;
  for (const auto& item : items) list += (list.empty() ? "" : ",") + json(item);
  return "[" + list + "]";
}

inline std::string json(const Size& size) { return json(std::vector<uint32_t>(size.begin(), size.end())); }

template <class T> Object& Object::with(const std::string& key, const T& value) {
  return and_(json(key) + ":" + json(value));
}

inline std::optional<std::string> hex(std::optional<uint64_t> address) {
  if (!address) return std::nullopt;
  std::string text = "0x";
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[*address >> shift & 15];
  return text;
}

inline Object write(const Slot& slot) {
  return Object().with("set", slot.set).with("binding", slot.binding).with("element", slot.element);
}

inline Object write(const Buffer& buffer) {
  Object object = (buffer.slot ? write(*buffer.slot) : Object()).and_(buffer.content);
  return buffer.format ? object.with("format", buffer.format).with("storage", buffer.storage) : object;
}

inline Object write(const Sampler& s) {
  using Names = const std::vector<std::string>;
  Names filters{"nearest", "linear"};
  Names modes{"repeat", "mirrored-repeat", "clamp-to-edge", "clamp-to-border", "mirror-clamp-to-edge"};
  Names compares{"never", "less", "equal", "less-or-equal", "greater", "not-equal", "greater-or-equal", "always"};
  Names borders{"transparent-black", "opaque-black", "opaque-white"};
  Names reductions{"weighted-average", "min", "max"};
  Object object;
  if (s.compare) object.with("compare", compares.at(*s.compare));
  return object.with("magFilter", filters.at(s.magFilter))
      .with("minFilter", filters.at(s.minFilter))
      .with("mipmapMode", filters.at(s.mipmapMode))
      .with("addressU", modes.at(s.addressU))
      .with("addressV", modes.at(s.addressV))
      .with("addressW", modes.at(s.addressW))
      .with("lodBias", s.lodBias)
      .with("minLod", s.minLod)
      .with("maxLod", s.maxLod)
      .with("maxAnisotropy", s.maxAnisotropy)
      .with("border", (s.border % 2 ? "int-" : "float-") + borders.at(s.border / 2))
      .with("unnormalized", s.unnormalized)
      .with("reduction", reductions.at(s.reduction));
}

inline Object write(const std::pair<Slot, Sampler>& bound) {
  return write(bound.first).with("sampler", write(bound.second));
}

inline Object write(const Image& image) {
  Object view, object = write(image.slot);
  view.with("type", image.view.type)
      .with("baseLevel", image.view.baseLevel)
      .with("levels", image.view.levels)
      .with("baseLayer", image.view.baseLayer)
      .with("layers", image.view.layers)
      .with("swizzle", image.view.swizzle);
  if (image.sampler) object.with("sampler", write(*image.sampler));
  return object.with("address", hex(image.address))
      .with("format", image.format)
      .with("type", image.type)
      .with("size", image.size)
      .with("layers", image.layers)
      .with("levels", image.levels)
      .with("storage", image.storage)
      .with("view", view);
}

inline Object write(const Piece& piece) {
  return Object().with("address", hex(piece.address)).with(piece.address ? "size" : "padding", piece.size);
}

inline Object write(const DeviceAddress& address) {
  return Object().with("word", address.word).with("buffer", address.buffer).with("offset", address.offset);
}

inline Object write(const Rewrite& rewrite) {
  return Object().with("rule", rewrite.rule).with("offset", rewrite.offset);
}

template <class T> std::vector<Object> write(const std::vector<T>& items) {
  std::vector<Object> all;
  for (const auto& item : items) all.push_back(write(item));
  return all;
}

inline Object write(const Module& made) {
  Object constants, listings, layout;
  for (const auto& [id, value] : made.specialization) constants.with(std::to_string(id), value);
  for (const auto& [pass, text] : made.listings) listings.with(pass, text);
  layout.with("buffers", write(made.buffers))
      .with("images", write(made.images))
      .with("samplers", write(made.samplers))
      .with("pushConstants", made.pushConstants)
      .with("specialization", constants)
      .with("groups", made.groups)
      .with("subgroupSize", made.subgroupSize);
  return Object()
      .with("spirv", toBase64(made.spirv))
      .with("layout", layout)
      .with("rewrites", write(made.rewrites))
      .with("listings", listings);
}

inline Object write(const Greeting& greeting) {
  Object limits;
  limits.with("subgroupAsWave", greeting.limits.subgroupAsWave)
      .with("floatModes", greeting.limits.floatModes)
      .with("anyNan", greeting.limits.anyNan)
      .with("anyDenormal", greeting.limits.anyDenormal);
  return Object()
      .with("protocol", uint32_t{1})
      .with("switches", greeting.switches)
      .with("wantsMemory", greeting.wantsMemory)
      .with("understands", greeting.understands)
      .with("limits", limits);
}

inline std::string reason(const std::exception& thrown) {
  std::string text = thrown.what();
  return text.find_first_not_of(" \t\r\n") == std::string::npos ? "no reason given" : text;
}

// Takes the pipe for the protocol alone, and sends all that the program prints to standard error.
// Nothing is flushed first, so what it printed earlier and still buffers goes there too.
inline std::FILE* takeStandardOutput() {
#ifdef _WIN32
  _setmode(0, _O_BINARY);
  int own = _dup(1);
  _setmode(own, _O_BINARY);
  _dup2(2, 1);
  return _fdopen(own, "wb");
#else
  int own = fcntl(1, F_DUPFD_CLOEXEC, 3);
  dup2(2, 1);
  return fdopen(own, "w");
#endif
}

inline bool readLine(std::string& line) {
  line.clear();
  for (char part[4096]; std::fgets(part, sizeof part, stdin);) {
    line += part;
    if (!line.empty() && line.back() == '\n') break;
  }
  return !line.empty();
}

inline bool send(std::FILE* out, const Object& message) {
  std::fflush(stdout);
  return out && std::fputs((json(message) + "\n").c_str(), out) >= 0 && std::fflush(out) == 0;
}

template <class Recompiler> Object answer(const Value& message, Recompiler& recompile) {
  try {
    Request asked = request(message);
    auto start = std::chrono::steady_clock::now();
    Module made = recompile(asked);
    std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    return write(made).with("seconds", time.count());
  } catch (const Unsupported& refusal) {
    return Object().with("unsupported", reason(refusal)).with("offset", refusal.offset);
  } catch (const std::exception& thrown) {
    return Object().with("error", reason(thrown));
  } catch (...) {
    return Object().with("error", std::string("it threw something that is no std::exception"));
  }
}

}  // namespace detail

inline Buffer Buffer::guest(std::optional<Slot> slot, const std::vector<Piece>& pieces) {
  std::vector<Piece> kept;
  for (const auto& piece : pieces) {
    if (piece.size > 0) kept.push_back(piece);
  }
  return {slot, detail::Object().with("guest", detail::write(kept)).members};
}

inline Buffer Buffer::guest(std::optional<Slot> slot, uint64_t address, uint64_t size) {
  return guest(slot, std::vector<Piece>{Piece{address, size}});
}

inline Buffer Buffer::descriptor(std::optional<Slot> slot, uint32_t firstSgpr) {
  return {slot, detail::Object().with("descriptor", firstSgpr).members};
}

inline Buffer Buffer::words(std::optional<Slot> slot, const std::vector<uint32_t>& dwords,
                            const std::vector<DeviceAddress>& addresses) {
  return {slot, detail::Object().with("words", dwords).with("addresses", detail::write(addresses)).members};
}

inline Buffer Buffer::workspace(std::optional<Slot> slot, uint32_t bytes) {
  return {slot, detail::Object().with("workspace", bytes).members};
}

inline Buffer Buffer::status(std::optional<Slot> slot) {
  return {slot, detail::Object().with("status", true).members};
}

// Answers requests until standard input ends, and returns main's exit code. Call it before the
// program flushes anything to standard output. recompile takes a Request and returns a Module.
template <class Recompiler> int serve(const Greeting& greeting, Recompiler recompile) {
  std::FILE* out = detail::takeStandardOutput();
  bool open = detail::send(out, detail::write(greeting));
  for (std::string line; open && detail::readLine(line);) {
    if (line.find_first_not_of(" \t\r\n") == std::string::npos) continue;
    detail::Value message;
    uint32_t id = 0;
    try {
      size_t at = 0;
      message = detail::parse(line, at);
      id = static_cast<uint32_t>(std::stoul(message["id"].text));
    } catch (const std::exception&) {
      std::fputs("this is no request of gpudiff's; `gpudiff show CASE --request` prints one\n", stderr);
      return 2;
    }
    open = detail::send(out, detail::answer(message, recompile).with("id", id));
  }
  return open ? 0 : 1;
}

}  // namespace gpudiff

#endif
