package dev.gpudiff.cases.object;

import dev.gpudiff.isa.Arch;
import dev.gpudiff.isa.Code;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A linked AMDGPU code object. All of it is checked when it is read, so loading cannot fail. */
public final class CodeObject {
  private static final int MACHINE_AMDGPU = 224;
  private static final int OS_AMDHSA = 64;
  private static final int SHARED_OBJECT = 3;
  private static final int METADATA_NOTE = 32;
  private static final int OLDEST_VERSION = 3;
  private static final int NEWEST_VERSION = 6;
  private static final int MAX_BUNDLED_MIB = 1024;

  /** The machine numbers of gfx1030 to gfx1036 and gfx10-3-generic, which share one ISA. */
  private static final Set<Integer> RDNA2 = Set.of(0x36, 0x37, 0x38, 0x39, 0x3e, 0x3d, 0x45, 0x53);

  private static final int GFX1013 = 0x42;

  private final Bytes file;
  private final Arch arch;
  private final Segments segments;
  private final List<Elf.Symbol> symbols;
  private final Map<String, Kernel> kernels = new LinkedHashMap<>();

  private CodeObject(Bytes file) {
    this.file = file;
    arch = checkHeader(file);
    Elf elf = new Elf(file);
    segments = new Segments(elf);
    symbols = elf.symbols().stream().filter(Elf.Symbol::defined).toList();
    Map<String, Long> addresses = new HashMap<>();
    symbols.forEach(symbol -> addresses.put(symbol.name(), symbol.address()));
    Bytes note =
        elf.note("AMDGPU", METADATA_NOTE)
            .orElseThrow(() -> new ObjectException("it has no AMDGPU metadata note"));
    for (Metadata metadata : Metadata.read(note).maps("amdhsa.kernels")) {
      String symbol = metadata.text(".symbol");
      Long address = addresses.get(symbol);
      if (address == null) {
        throw new ObjectException("damaged: the kernel descriptor " + symbol + " has no symbol");
      }
      KernelDescriptor descriptor =
          KernelDescriptor.read(
              symbol, address, segments.part(symbol, address, KernelDescriptor.BYTES));
      if (!segments.isCode(descriptor.entry())) {
        throw new ObjectException("damaged: the entry point of " + symbol + " is not in the code");
      }
      Kernel kernel = Kernel.read(metadata, descriptor);
      kernels.put(kernel.name(), kernel);
    }
  }

  /**
   * Returns the code object that a file is, or those that it bundles for one processor.
   *
   * @param wanted the processor; if none, the object's own, and gfx1030 from a bundle
   * @throws ObjectException if there is none, or one is malformed
   */
  public static List<CodeObject> readAll(byte[] bytes, Optional<Arch> wanted) {
    Bytes file = new Bytes("the file", bytes);
    if (!file.hasAt(0, Elf.MAGIC) || file.u16(0x12) != MACHINE_AMDGPU) {
      return bundled(file, wanted.orElse(Arch.GFX1030));
    }
    CodeObject object = new CodeObject(file);
    if (wanted.orElse(object.arch) != object.arch) {
      throw new ObjectException("it is for " + object.arch + ", not " + wanted.orElseThrow());
    }
    return List.of(object);
  }

  /** Returns the ELF file alone, without what bundled it. */
  public byte[] bytes() {
    return file.toArray();
  }

  /** Returns the kernels by name. */
  public Map<String, Kernel> kernels() {
    return Collections.unmodifiableMap(kernels);
  }

  /** Returns a kernel that is there. */
  public Kernel kernel(String name) {
    return Objects.requireNonNull(kernels.get(name), name);
  }

  /** Returns how much guest memory the loaded object takes. */
  public int loadedSize() {
    return segments.size();
  }

  /** Returns the object's memory when it is loaded at an address. */
  public byte[] loadedAt(long base) {
    return segments.relocated(base);
  }

  /** Returns a kernel's code within the bytes {@linkplain #loadedAt loaded at} an address. */
  public Code code(Kernel kernel, byte[] loaded, long base) {
    int start = segments.codeStart();
    int[] words = new int[(segments.codeEnd() - start) / 4];
    ByteBuffer.wrap(loaded, start, 4 * words.length)
        .order(ByteOrder.LITTLE_ENDIAN)
        .asIntBuffer()
        .get(words);
    Set<Long> entries =
        kernels.values().stream()
            .map(each -> each.descriptor().entry())
            .collect(Collectors.toSet());
    List<Integer> functions =
        symbols.stream()
            .filter(Elf.Symbol::function)
            .map(Elf.Symbol::address)
            .filter(address -> segments.isCode(address) && !entries.contains(address))
            .map(address -> (int) (address - start))
            .distinct()
            .sorted()
            .toList();
    return new Code(
        arch, words, base + start, (int) (kernel.descriptor().entry() - start), functions);
  }

  public Arch arch() {
    return arch;
  }

  private static List<CodeObject> bundled(Bytes file, Arch arch) {
    List<OffloadBundles.Entry> entries = OffloadBundles.deviceEntries(file);
    if (entries.isEmpty()) {
      throw new ObjectException(
          OffloadBundles.hasCompressed(file)
              ? "its offload bundle is compressed; unpack it with clang-offload-bundler --unbundle"
              : "not an AMDGPU code object, and it holds no offload bundle");
    }
    List<String> processors =
        entries.stream().map(OffloadBundles.Entry::processor).distinct().sorted().toList();
    String family = arch == Arch.GFX1030 ? "(gfx103[0-6]|gfx10-3-generic)" : arch.toString();
    String chosen =
        processors.stream()
            .filter(processor -> processor.matches(family + "(:.*)?"))
            .findFirst()
            .orElseThrow(
                () ->
                    new ObjectException(
                        "it has no code for "
                            + arch
                            + ", only for "
                            + String.join(", ", processors)));
    List<CodeObject> objects = new ArrayList<>();
    long bytes = 0;
    for (OffloadBundles.Entry entry : entries) {
      if (entry.processor().equals(chosen)) {
        CodeObject object = new CodeObject(entry.content());
        objects.add(object);
        bytes += Math.max(object.loadedSize(), entry.content().size());
      }
      if (bytes > MAX_BUNDLED_MIB << 20) {
        throw new ObjectException("its objects take more than " + MAX_BUNDLED_MIB + " MiB in all");
      }
    }
    return objects;
  }

  private static Arch checkHeader(Bytes file) {
    if (!file.hasAt(0, Elf.MAGIC + "\2\1") || file.u8(7) != OS_AMDHSA) {
      throw new ObjectException(
          "not a code object for HSA; compile with -target amdgcn-amd-amdhsa");
    }
    int version = file.u8(8) + 2;
    if (version < OLDEST_VERSION || version > NEWEST_VERSION) {
      throw new ObjectException(
          "code object version %d is not among %d to %d; compile with -mcode-object-version=5"
              .formatted(version, OLDEST_VERSION, NEWEST_VERSION));
    }
    if (file.u16(0x10) != SHARED_OBJECT) {
      throw new ObjectException("it is not linked; link it with ld.lld -shared");
    }
    int machine = file.u8(0x30);
    if (machine != GFX1013 && !RDNA2.contains(machine)) {
      throw new ObjectException(
          "it is for another processor (machine 0x%x); compile with -mcpu=gfx1030 or gfx1013"
              .formatted(machine));
    }
    return machine == GFX1013 ? Arch.GFX1013 : Arch.GFX1030;
  }
}
