package dev.gpudiff.cases.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The tables of a 64-bit little-endian ELF file. */
final class Elf {
  static final String MAGIC = "\177ELF";

  private static final int LOAD = 1;
  private static final int SYMTAB = 2;
  private static final int RELA = 4;
  private static final int NOTE = 7;
  private static final int DYNSYM = 11;
  private static final int ALLOC = 2;
  private static final int ENTRY_BYTES = 24;

  // Tables may overlap and symbols may share a name, so the file's size bounds none of these.
  private static final int MAX_SECTIONS = 4096;
  private static final int MAX_SEGMENTS = 32;
  private static final int MAX_ENTRIES = 1 << 20;
  private static final int MAX_NAME_MIB = 128;

  record Segment(long address, long size, boolean executable, Bytes content) {}

  record Symbol(String name, long address, boolean function, boolean defined) {}

  record Relocation(long address, int type, Symbol symbol, long addend) {}

  private final Bytes file;
  private final List<Bytes> sections;
  private int entries;
  private long nameBytes;

  Elf(Bytes file) {
    this.file = file;
    sections = table("a section header", file.u64(0x28), 64, count("sections", 0x3c, MAX_SECTIONS));
  }

  List<Segment> segments() {
    return table("a program header", file.u64(0x20), 56, count("segments", 0x38, MAX_SEGMENTS))
        .stream()
        .filter(header -> header.u32(0) == LOAD)
        .map(
            header ->
                new Segment(
                    header.u64(16),
                    header.u64(40),
                    (header.u32(4) & 1) != 0,
                    file.part("a segment", header.u64(8), header.u64(32))))
        .toList();
  }

  List<Symbol> symbols() {
    List<Symbol> symbols = new ArrayList<>();
    for (Bytes section : sections) {
      if (section.u32(4) == SYMTAB || section.u32(4) == DYNSYM) {
        for (int i = 0; i < content(section).size() / ENTRY_BYTES; i++) {
          symbols.add(symbol(section, i));
        }
      }
    }
    return symbols;
  }

  /** Returns the relocations that a loader applies. */
  List<Relocation> relocations() {
    List<Relocation> relocations = new ArrayList<>();
    for (Bytes section : sections) {
      if (section.u32(4) == RELA && (section.u64(8) & ALLOC) != 0) {
        Bytes entries = content(section);
        for (int at = 0; at < entries.size(); at += ENTRY_BYTES) {
          Symbol symbol = symbol(linked(section), entries.u32(at + 12));
          relocations.add(
              new Relocation(
                  entries.u64(at), (int) entries.u32(at + 8), symbol, entries.u64(at + 16)));
        }
      }
    }
    return relocations;
  }

  Optional<Bytes> note(String owner, int type) {
    for (Bytes section : sections) {
      if (section.u32(4) != NOTE) {
        continue;
      }
      Bytes notes = content(section);
      long at = 0;
      while (at < notes.size()) {
        spend(0);
        long description = at + 12 + (notes.u32(at) + 3 & -4);
        long size = notes.u32(at + 4);
        if (notes.u32(at + 8) == type && notes.hasAt((int) at + 12, owner + '\0')) {
          return Optional.of(notes.part("a note", description, size));
        }
        at = description + (size + 3 & -4);
      }
    }
    return Optional.empty();
  }

  private Symbol symbol(Bytes section, long index) {
    Bytes entry = content(section).part("a symbol", index * ENTRY_BYTES, ENTRY_BYTES);
    String name = content(linked(section)).string(entry.u32(0));
    spend(name.length());
    return new Symbol(name, entry.u64(8), (entry.u8(4) & 0xf) == 2, entry.u16(6) != 0);
  }

  private int count(String what, int offset, int most) {
    if (file.u16(offset) > most) {
      throw new ObjectException("it has more than " + most + " " + what);
    }
    return file.u16(offset);
  }

  /** Counts a symbol, a relocation or a note. */
  private void spend(int nameLength) {
    nameBytes += nameLength;
    if (++entries > MAX_ENTRIES || nameBytes > MAX_NAME_MIB << 20) {
      throw new ObjectException(
          "it has more than %s symbols, relocations and notes, or %s MiB of names"
              .formatted(MAX_ENTRIES, MAX_NAME_MIB));
    }
  }

  private Bytes linked(Bytes section) {
    long index = section.u32(40);
    if (index >= sections.size()) {
      throw new ObjectException(
          "damaged: a section links to section " + index + ", which is not there");
    }
    return sections.get((int) index);
  }

  private Bytes content(Bytes section) {
    return file.part("a section", section.u64(24), section.u64(32));
  }

  private List<Bytes> table(String name, long offset, int entryBytes, int count) {
    List<Bytes> entries = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      entries.add(file.part(name, offset + (long) i * entryBytes, entryBytes));
    }
    return entries;
  }
}
