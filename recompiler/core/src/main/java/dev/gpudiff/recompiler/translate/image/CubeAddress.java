package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.ImageType;
import dev.gpudiff.recompiler.ir.Builder;
import dev.gpudiff.recompiler.ir.Node;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns the guest's place on a face of a cube into the host's coordinates.
 *
 * @param slice a whole number: the face, plus 8 for each cube before it
 */
record CubeAddress(HostReal slice, int layers) {
  private static final int CUBE_BITS = 3;
  private static final int SIGN = Integer.MIN_VALUE;

  /** Keeps a direction off the edge between two faces. */
  private static final float INSIDE = 1 - 0x1p-23f;

  /** Returns the coordinates for a 2D array of the faces. */
  List<Node> layered(List<HostReal> place) {
    Builder ir = slice.ir();
    Node layer = ir.add(ir.mul(cube(), ImageType.CUBE_FACES), face());
    return List.of(place.get(0).bits(), place.get(1).bits(), HostReal.ofInteger(ir, layer).bits());
  }

  /** Returns the direction from the centre, and the cube's number if there are several. */
  List<Node> direction(List<HostReal> place) {
    Builder ir = slice.ir();
    Node s = place.get(0).times(2).plus(-1).clamped(-INSIDE, INSIDE).bits();
    Node t = place.get(1).times(2).plus(-1).clamped(-INSIDE, INSIDE).bits();
    Node negative = ir.shl(face(), Integer.SIZE - 1);
    Node major = ir.or(negative, Float.floatToRawIntBits(1));
    Node alongX = ir.ltU(face(), 2);
    Node alongY = ir.eq(ir.shr(face(), 1), 1);
    Node turned = ir.xor(s, negative);
    List<Node> direction = new ArrayList<>();
    direction.add(ir.select(alongX, major, ir.select(alongY, s, turned)));
    direction.add(ir.select(alongY, major, ir.xor(t, SIGN)));
    direction.add(
        ir.select(alongX, ir.xor(turned, SIGN), ir.select(alongY, ir.xor(t, negative), major)));
    if (layers > ImageType.CUBE_FACES) {
      direction.add(HostReal.ofInteger(ir, cube()).bits());
    }
    return direction;
  }

  private Node face() {
    return slice.ir().minU(slice.ir().extractU(whole(), 0, CUBE_BITS), ImageType.CUBE_FACES - 1);
  }

  private Node cube() {
    return slice.ir().minU(slice.ir().shr(whole(), CUBE_BITS), layers / ImageType.CUBE_FACES - 1);
  }

  private Node whole() {
    return slice.clamped(0, 0x1p22f).toInteger();
  }
}
