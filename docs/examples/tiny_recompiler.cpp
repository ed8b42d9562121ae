// A whole recompiler behind gpudiff.hpp. It knows straight-line code of a dozen opcodes, and takes
// every buffer address to be a multiple of 4.
//
// To test your own recompiler, call it from main, at the end of this file, and delete the rest.
#include "gpudiff.hpp"

namespace {

using Words = std::vector<uint32_t>;

enum Op : uint32_t {
  MemoryModel = 14, EntryPoint = 15, ExecutionMode = 16, Capability = 17, TypeVoid = 19, TypeBool = 20,
  TypeInt = 21, TypeRuntimeArray = 29, TypeStruct = 30, TypePointer = 32, TypeFunction = 33, Constant = 43,
  Function = 54, FunctionEnd = 56, Variable = 59, Load = 61, Store = 62, AccessChain = 65, Decorate = 71,
  MemberDecorate = 72, IAdd = 128, ISub = 130, Select = 169, ULessThan = 176, ShiftRight = 194,
  ShiftLeft = 196, Or = 197, Xor = 198, And = 199, SelectionMerge = 247, Label = 248, Branch = 249,
  BranchConditional = 250, Return = 253,
};

// The ids that every module has.
enum Id : uint32_t { Void = 1, Bool, Uint, Signature, Array, Block, ToBlock, ToWord, ToInput, Lane, Main, FirstFree };

void add(Words& section, Op op, const Words& operands) {
  section.push_back(static_cast<uint32_t>(operands.size() + 1) << 16 | op);
  section.insert(section.end(), operands.begin(), operands.end());
}

class Translator {
 public:
  explicit Translator(const gpudiff::Request& asked) : request(asked), at(asked.program.start / 4) {}

  gpudiff::Module translate() {
    const gpudiff::Size& size = request.program.workgroup;
    if (size[1] * size[2] > 1) throw gpudiff::Unsupported("a workgroup of several rows");
    add(body, Function, {Void, Main, 0, Signature});
    add(body, Label, {next++});
    vgprs[0] = value(Load, Uint, {Lane});
    while (step()) {}
    add(body, Return, {});
    add(body, FunctionEnd, {});

    Words& out = made.spirv = {0x07230203, 0x00010300, 0, next, 0};
    add(out, Capability, {1});                           // Shader
    add(out, MemoryModel, {0, 1});                       // Logical, GLSL450
    add(out, EntryPoint, {5, Main, 0x6e69616d, 0, Lane});  // GLCompute "main"
    add(out, ExecutionMode, {Main, 17, size[0], 1, 1});  // LocalSize
    add(out, Decorate, {Lane, 11, 29});                  // BuiltIn LocalInvocationIndex
    add(out, Decorate, {Array, 6, 4});                   // ArrayStride
    add(out, Decorate, {Block, 2});                      // Block
    add(out, MemberDecorate, {Block, 0, 35, 0});         // Offset
    out.insert(out.end(), decorations.begin(), decorations.end());
    add(out, TypeVoid, {Void});
    add(out, TypeBool, {Bool});
    add(out, TypeInt, {Uint, 32, 0});
    add(out, TypeFunction, {Signature, Void});
    add(out, TypeRuntimeArray, {Array, Uint});
    add(out, TypeStruct, {Block, Array});
    add(out, TypePointer, {ToBlock, 12, Block});  // StorageBuffer
    add(out, TypePointer, {ToWord, 12, Uint});
    add(out, TypePointer, {ToInput, 1, Uint});  // Input
    add(out, Variable, {ToInput, Lane, 1});
    out.insert(out.end(), globals.begin(), globals.end());
    out.insert(out.end(), body.begin(), body.end());
    return made;
  }

 private:
  const gpudiff::Request& request;
  gpudiff::Module made;
  Words decorations, globals, body;
  std::map<uint32_t, uint32_t> vgprs, buffers;
  uint32_t next = FirstFree, at, start = 0;

  // With the offset, gpudiff leaves out just the part that holds this instruction.
  [[noreturn]] void refuse(const std::string& what) const { throw gpudiff::Unsupported(what, 4 * start); }

  uint32_t fetch() { return request.program.code.at(at++); }

  uint32_t constant(uint32_t bits) {
    add(globals, Constant, {Uint, next, bits});
    return next++;
  }

  uint32_t value(Op op, uint32_t type, Words operands) {
    operands.insert(operands.begin(), {type, next});
    add(body, op, operands);
    return next++;
  }

  uint32_t userData(uint32_t sgpr) const {
    if (sgpr >= request.entry.userData.size()) refuse("an operand other than user data, an integer or a VGPR");
    return request.entry.userData[sgpr];
  }

  uint32_t vgpr(uint32_t number) { return vgprs.count(number) ? vgprs[number] : constant(0); }

  uint32_t source(uint32_t code) {
    if (code >= 256) return vgpr(code - 256);
    if (code == 255) return constant(fetch());
    if (code >= 128 && code <= 208) return constant(code <= 192 ? code - 128 : 192 - code);
    return constant(userData(code));
  }

  // Translates one instruction, and returns whether the program goes on.
  bool step() {
    start = at;
    uint32_t word = fetch();
    if (word >> 16 == 0xbf81) return false;  // s_endpgm
    if (word >> 16 == 0xbf8c) return true;   // s_waitcnt
    if ((word & 0xfe01fe00) == 0x7e000200) {  // v_mov_b32
      uint32_t moved = source(word & 0x1ff);
      vgprs[word >> 17 & 0xff] = moved;
    } else if (word >> 31 == 0) {
      arithmetic(word);
    } else if (word >> 26 == 0x38) {
      access(word, fetch());
    } else {
      refuse("this opcode");
    }
    return true;
  }

  void arithmetic(uint32_t word) {
    static const std::map<uint32_t, Op> ops{
        {22, ShiftRight}, {26, ShiftLeft}, {27, And}, {28, Or}, {29, Xor}, {37, IAdd}, {38, ISub}};
    auto op = ops.find(word >> 25);
    if (op == ops.end()) refuse("this opcode");
    Words operands{source(word & 0x1ff), vgpr(word >> 9 & 0xff)};
    if (op->second == ShiftRight || op->second == ShiftLeft) {
      operands = {operands[1], value(And, Uint, {operands[0], constant(31)})};
    }
    vgprs[word >> 17 & 0xff] = value(op->second, Uint, operands);
  }

  // Each descriptor gets a binding of its own. Two may cover the same bytes.
  uint32_t buffer(uint32_t sgpr) {
    if (!buffers.count(sgpr)) {
      add(globals, Variable, {ToBlock, next, 12});
      add(decorations, Decorate, {next, 34, 0});     // DescriptorSet
      add(decorations, Decorate, {next, 33, sgpr});  // Binding
      add(decorations, Decorate, {next, 20});        // Aliased
      buffers[sgpr] = next++;
      made.buffers.push_back(gpudiff::Buffer::descriptor(gpudiff::Slot{0, sgpr, 0}, sgpr));
    }
    return buffers[sgpr];
  }

  // buffer_load_dword and buffer_store_dword. Out of range, a load gives 0 and a store vanishes.
  void access(uint32_t low, uint32_t high) {
    uint32_t op = low >> 18 & 0xff, sgpr = 4 * (high >> 16 & 31), data = high >> 8 & 0xff;
    if (op != 12 && op != 28) refuse("this opcode");
    if ((low & 0x12003) != 0 || high >> 23 != 128 << 1) refuse("idxen, lds, tfe, soffset or an odd offset");
    if (userData(sgpr + 1) >> 16 != 0 || userData(sgpr + 3) >> 28 != 3) refuse("a buffer that is not raw");
    uint64_t base = userData(sgpr) | uint64_t{userData(sgpr + 1)} << 32;
    if (request.mapped(base, userData(sgpr + 2)).size < userData(sgpr + 2)) refuse("an unmapped buffer");
    uint32_t offset = constant(low & 0xfff);
    if (low & 0x1000) offset = value(IAdd, Uint, {offset, vgpr(high & 0xff)});
    uint32_t zero = constant(0), index = value(ShiftRight, Uint, {offset, constant(2)});
    uint32_t inside = value(ULessThan, Bool, {index, constant(userData(sgpr + 2) / 4)});
    uint32_t pointer = value(AccessChain, ToWord, {buffer(sgpr), zero, value(Select, Uint, {inside, index, zero})});
    if (op == 12) {
      vgprs[data] = value(Select, Uint, {inside, value(Load, Uint, {pointer}), zero});
      return;
    }
    uint32_t stored = vgpr(data), then = next++, after = next++;
    add(body, SelectionMerge, {after, 0});
    add(body, BranchConditional, {inside, then, after});
    add(body, Label, {then});
    add(body, Store, {pointer, stored});
    add(body, Branch, {after});
    add(body, Label, {after});
  }
};

}  // namespace

int main() {
  gpudiff::Greeting greeting;
  // A recompiler that uses the host's floats and subgroups says so in greeting.limits.
  return gpudiff::serve(greeting, [](const gpudiff::Request& request) {
    // Take request.program.code and request.entry.userData; return SPIR-V and the buffers to bind.
    return Translator(request).translate();
  });
}
