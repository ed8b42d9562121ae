package dev.gpudiff.recompiler.translate.memory;

import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Format;
import dev.gpudiff.isa.Role;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import dev.gpudiff.recompiler.translate.Site;
import dev.gpudiff.recompiler.translate.Translations;
import dev.gpudiff.recompiler.translate.floats.MemoryFloats;
import dev.gpudiff.recompiler.translate.integer.Dwords;
import dev.gpudiff.recompiler.translate.memory.Movement.Part;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A buffer load or store that converts from or to a format. */
final class FormattedAccess {
  private static final int COMPONENTS = 4;
  private static final int SELECT_ONE = 1;
  private static final int SELECT_X = 4;

  /** One of the accesses that a format of some size takes. */
  private record Piece(int dword, int size, Addressing addressing) {}

  private final Site site;
  private final BufferAddressing buffer;
  private final Builder ir;
  private final boolean typed;
  private final BufferFormat format;
  private final Node inRange;

  private FormattedAccess(Site site) {
    this.site = site;
    buffer = new BufferAddressing(site);
    ir = buffer.descriptor().ir();
    typed = site.instruction().opcode().format() == Format.MTBUF;
    format =
        BufferFormat.of(
            ir,
            typed
                ? ir.constant(site.instruction().field(Field.FORMAT))
                : buffer.descriptor().format());
    inRange = buffer.isInRange(0, format.size(ir));
  }

  static void addTo(Translations translations) {
    for (int count = 1; count <= COMPONENTS; count++) {
      String components = "xyzw".substring(0, count);
      List<Part> halves = List.of(Part.LOW_HALF, Part.HIGH_HALF, Part.LOW_HALF, Part.HIGH_HALF);
      for (String family : List.of("buffer", "tbuffer")) {
        define(translations, family, components, Collections.nCopies(count, Part.WHOLE));
        define(translations, family, "d16_" + components, halves.subList(0, count));
      }
    }
    define(translations, "buffer", "d16_hi_x", List.of(Part.HIGH_HALF));
  }

  /** Defines a load and a store, given the part of a register that each component takes. */
  private static void define(
      Translations translations, String family, String suffix, List<Part> parts) {
    translations.define(
        family + "_load_format_" + suffix, site -> new FormattedAccess(site).load(parts));
    translations.define(
        family + "_store_format_" + suffix, site -> new FormattedAccess(site).store(parts));
  }

  private void load(List<Part> parts) {
    List<Node> dwords = new ArrayList<>(Collections.nCopies(COMPONENTS, ir.constant(0)));
    for (Piece piece : pieces()) {
      Node loaded = piece.addressing().load(ir, 4 * piece.dword(), piece.size());
      dwords.set(piece.dword(), ir.or(dwords.get(piece.dword()), loaded));
    }
    List<Node> registers = new ArrayList<>();
    for (int component = 0; component < parts.size(); component++) {
      Node value =
          selected(
              dwords,
              typed ? ir.constant(SELECT_X + component) : buffer.descriptor().select(component));
      Part part = parts.get(component);
      Node fitted = part == Part.WHOLE ? value : MemoryFloats.narrow(ir, value, format.kind());
      int register = registerOf(part, component);
      if (register < registers.size()) {
        registers.set(register, Dwords.pack(ir, registers.get(register), fitted));
      } else {
        registers.add(part.merge(site, register, fitted));
      }
    }
    Movement.deliver(site, registers);
  }

  private Node selected(List<Node> dwords, Node select) {
    Node place = typed ? select : repeated(select);
    Node width = format.width(ir, place);
    Node offset = format.offset(ir, place);
    Node dword = Dwords.pick(ir, ir.shr(offset, 5), COMPONENTS, dwords::get);
    Node stored = MemoryFloats.load(ir, ir.shr(dword, offset), width, format.kind());
    Node isOne = ir.eq(select, SELECT_ONE);
    Node one = ir.select(format.isInteger(ir), 1, Float.floatToRawIntBits(1));
    Node supplied = ir.orZero(ir.and(isOne, ir.ne(format.widths(), 0)), one);
    return ir.select(ir.and(ir.geU(select, SELECT_X), ir.ne(width, 0)), stored, supplied);
  }

  /** A format's components repeat: xxxx, xyxy, or xyzx. */
  private Node repeated(Node select) {
    Node lacks = ir.eq(format.width(ir, select), 0);
    return ir.select(lacks, ir.orZero(format.isPair(ir), ir.and(select, 1)), select);
  }

  /** Returns the select that a component is stored by. In order, w goes second in a pair. */
  private Node storedSelect(int component) {
    if (typed) {
      return ir.constant(SELECT_X + component);
    }
    Node select = buffer.descriptor().select(component);
    return component % 2 == 0
        ? select
        : ir.select(
            ir.and(format.isPair(ir), buffer.descriptor().selectsInOrder()),
            ir.xor(select, 2),
            select);
  }

  private void store(List<Part> parts) {
    List<Node> dwords = new ArrayList<>(Collections.nCopies(COMPONENTS, ir.constant(0)));
    for (int component = 0; component < parts.size(); component++) {
      Part part = parts.get(component);
      Node data = part.take(ir, site.read(Role.DATA, registerOf(part, component)));
      Node select = storedSelect(component);
      Node width = format.width(ir, select);
      Node offset = format.offset(ir, select);
      Node value = part == Part.WHOLE ? data : MemoryFloats.widen(ir, data, format.kind());
      Node bits = MemoryFloats.store(ir, value, width, format.kind());
      // A component that the format lacks lands past the bytes that are stored.
      Node placed = ir.orZero(ir.geU(select, SELECT_X), ir.shl(bits, offset));
      for (int dword = 0; dword < COMPONENTS; dword++) {
        dwords.set(
            dword, ir.or(dwords.get(dword), ir.orZero(ir.eq(ir.shr(offset, 5), dword), placed)));
      }
    }
    for (Piece piece : pieces()) {
      piece.addressing().store(ir, 4 * piece.dword(), piece.size(), dwords.get(piece.dword()));
    }
  }

  private static int registerOf(Part part, int component) {
    return part == Part.WHOLE ? component : component / 2;
  }

  private List<Piece> pieces() {
    Node size = format.size(ir);
    List<Piece> pieces = new ArrayList<>();
    addPiece(pieces, 0, 1, ir.eq(size, 1));
    addPiece(pieces, 0, 2, ir.eq(size, 2));
    for (int dword = 0; dword < COMPONENTS; dword++) {
      addPiece(pieces, dword, 4, ir.geU(size, 4 * dword + 4));
    }
    return pieces;
  }

  private void addPiece(List<Piece> pieces, int dword, int size, Node needed) {
    if (!needed.is(0)) {
      pieces.add(new Piece(dword, size, buffer.where(ir.and(inRange, needed))));
    }
  }
}
