package dev.gpudiff.cases.reference.semantics;

import dev.gpudiff.cases.reference.image.Channels;
import dev.gpudiff.cases.reference.image.Estimate;
import dev.gpudiff.cases.reference.memory.Element;
import dev.gpudiff.cases.reference.memory.Transaction;
import dev.gpudiff.cases.reference.state.Bits;
import dev.gpudiff.cases.reference.state.Causes;
import dev.gpudiff.cases.reference.state.Value;
import dev.gpudiff.cases.reference.state.Wave;
import dev.gpudiff.isa.Dim3;
import dev.gpudiff.isa.Field;
import dev.gpudiff.isa.Instruction;
import dev.gpudiff.isa.Operand;
import dev.gpudiff.isa.Role;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.ImageFormat.Channel;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Argument;
import dev.gpudiff.isa.image.ImageType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Image loads, stores and atomics, which name one texel by whole numbers. */
final class TexelAccess implements Addressing {
  private static final long OUTSIDE = -1;

  private final ImageOperands operands;
  private final ImageInstruction form;
  private final Instruction instruction;
  private final Value[] dwords = {new Value(), new Value(), new Value(), new Value()};

  TexelAccess(ImageOperands operands) {
    this.operands = operands;
    form = operands.form;
    instruction = operands.instruction;
  }

  void load(Core core) {
    Transaction transaction = core.flow.port().begin(instruction);
    operands.deliver(
        core,
        (lane, view) -> {
          ImageFormat format = view.image().format();
          Element element = Participants.LANES.start(core, 1L << lane, core.element);
          for (int word = 0; Integer.BYTES * word < format.bytes(); word++) {
            locate(core, element, Integer.BYTES * word, Math.min(Integer.BYTES, format.bytes()));
            core.flow.port().load(transaction, element, dwords[word]);
          }
          return form.isPacked()
              ? packed(view)
              : ImageOperands.selected(view, Channels.load(format, dwords));
        });
  }

  void store(Core core) {
    ImageDescriptor view = writable(core);
    if (view == null || (!form.isPacked() && view.image().format().dropsStores())) {
      return;
    }
    ImageFormat format = view.image().format();
    Transaction transaction = core.flow.port().begin(instruction);
    Operand data = instruction.operand(Role.DATA);
    for (int index = 0; index < form.components().size(); index++) {
      Operands.read(core, data, halves() ? index / 2 : index, 1, core.data[index]);
    }
    LooseResults loose = new LooseResults(core, instruction);
    Participants.LANES.forEachStoring(
        core,
        element -> {
          for (int word = 0; Integer.BYTES * word < format.bytes(); word++) {
            int index = form.components().indexOf(form.isPacked() ? word : slotOf(view, word));
            boolean verbatim = form.isPacked() || format.channels().get(0).bits() == Integer.SIZE;
            element.from(0, Wave.NO_PRODUCER);
            if (verbatim && index >= 0 && !halves()) {
              Store.trace(core, element, data, index);
            }
            Value value =
                form.isPacked()
                    ? component(core, word, element.lane())
                        .field(0, Math.min(Integer.SIZE, Byte.SIZE * format.bytes()))
                    : encode(core, view, word, element.lane(), loose);
            locate(core, element, Integer.BYTES * word, Math.min(Integer.BYTES, format.bytes()));
            core.flow.port().store(transaction, element, value);
          }
        });
  }

  Action atomic() {
    int words = form.atomicDwords();
    Operand data = instruction.operand(Role.DATA);
    Atomic.Argument second =
        form.components().size() > words ? new Atomic.Argument(data, words) : Atomic.Argument.NONE;
    Action update =
        new Atomic(
            instruction,
            this,
            AtomicOperation.valueOf(form.atomicOperation().toUpperCase(Locale.ROOT)),
            words,
            List.of(new Atomic.Part(new Atomic.Argument(data, 0), second)));
    return core -> {
      writable(core);
      update.run(core);
    };
  }

  @Override
  public void prepare(Core core) {}

  @Override
  public void locate(Core core, Element element, int place, int size) {
    ImageDescriptor view = operands.view;
    long offset = view == null ? OUTSIDE : offset(view, element.lane());
    element.at(
        offset == OUTSIDE ? Element.Target.NOTHING : Element.Target.MEMORY,
        view == null ? 0 : view.image().address() + offset + place,
        size,
        operands.causes(element.lane()));
    element.through(Element.Route.TEXEL);
    if (view != null) {
      element.confine(ImageOperands.range(view));
    }
  }

  /** Returns the image that is written, or null if an open descriptor may name any. */
  private @Nullable ImageDescriptor writable(Core core) {
    if (operands.descriptorCauses != 0) {
      core.flow.lose(operands.descriptorCauses);
    } else if (operands.view == null) {
      throw new UnsupportedInstruction(instruction.mnemonic() + " with a null descriptor");
    }
    return operands.view;
  }

  /** The image's type says what the coordinates mean; those that the address lacks are 0. */
  private long offset(ImageDescriptor view, int lane) {
    Image image = view.image();
    long level = operands.integer(Argument.LOD, 0, lane);
    long x = operands.integer(Argument.COORDINATE, 0, lane);
    long y = image.type().axes() > 1 ? operands.integer(Argument.COORDINATE, 1, lane) : 0;
    long slice =
        operands.integer(Argument.COORDINATE, form.dim() == ImageType.LINE_ARRAY ? 1 : 2, lane);
    if (level >= view.levels()) {
      return OUTSIDE;
    }
    Dim3 size = view.size((int) level);
    boolean volume = image.type() == ImageType.VOLUME;
    return x >= size.x() || y >= size.y() || slice >= (volume ? size.z() : view.layers())
        ? OUTSIDE
        : image.offsetOf(
            volume ? 0 : view.baseLayer() + (int) slice,
            view.baseLevel() + (int) level,
            (int) x,
            (int) y,
            volume ? (int) slice : 0);
  }

  /** Nobody measured a dword past the texel's, nor one whose select moves it. */
  private Estimate[] packed(ImageDescriptor view) {
    int bytes = view.image().format().bytes();
    Estimate[] values = new Estimate[dwords.length];
    for (int word = 0; word < values.length; word++) {
      Value value = dwords[word];
      if (form.extendsSign()) {
        value.signed(Math.min(Integer.SIZE, Byte.SIZE * bytes));
      }
      values[word] =
          Integer.BYTES * word < bytes && view.selects().get(word) == ImageDescriptor.X + word
              ? Estimate.exact(value.bits() & Bits.DWORD).opened(value.causes())
              : Estimate.open(Causes.DISPUTED);
    }
    return values;
  }

  /** Returns a dword of the texel that a lane stores, and notes what else it may be. */
  private Value encode(Core core, ImageDescriptor view, int word, int lane, LooseResults loose) {
    ImageFormat format = view.image().format();
    Value dword = dwords[0].set(0);
    List<Long> choices = new ArrayList<>(List.of(0L));
    for (int place = 0; place < format.channels().size(); place++) {
      Channel channel = format.channels().get(place);
      if (channel.shift() / Integer.SIZE != word) {
        continue;
      }
      int slot = slotOf(view, place);
      Value value = component(core, slot, lane);
      Channels.Stored stored =
          Channels.store(
              format,
              channel,
              halves() ? Channels.numberOf(format).widen(value.bits()) : value.bits());
      int causes =
          value.causes()
              | (slot < 0 ? Causes.DISPUTED : 0)
              | (stored.isOpen() ? Causes.APPROXIMATE : 0);
      int shift = channel.shift() % Integer.SIZE;
      dword.insert(value.set(loose.pick(stored), Bits.low(channel.bits()), causes), shift);
      List<Long> before = List.copyOf(choices);
      choices.replaceAll(bits -> bits | stored.own() << shift);
      if (stored.other() != stored.own()) {
        before.forEach(bits -> choices.add(bits | stored.other() << shift));
      }
    }
    if (choices.size() > 1) {
      core.tolerances().allow(instruction, choices);
    }
    return dword;
  }

  private static int slotOf(ImageDescriptor view, int place) {
    return Selects.stored(view.selects(), view.image().format().channels().size(), place);
  }

  /** Returns a lane's x, y, z or w; one that {@code dmask} leaves out is 0. */
  private Value component(Core core, int slot, int lane) {
    int index = form.components().indexOf(slot);
    if (index < 0) {
      return core.result.set(0);
    }
    Value value = core.data[index].get(lane, core.result);
    return halves() ? value.field(Short.SIZE * (index % 2), Short.SIZE) : value;
  }

  private boolean halves() {
    return instruction.flag(Field.D16);
  }
}
