package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageFormat;
import dev.gpudiff.isa.image.NumericKind;
import dev.gpudiff.protocol.ImageView;
import dev.gpudiff.protocol.Layout;
import dev.gpudiff.protocol.SamplerState;
import dev.gpudiff.recompiler.ir.ImageBinding;
import dev.gpudiff.recompiler.memory.MemoryPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each view of an image, with its sampler, one place among the module's bindings. */
final class ImageBindings {
  /** A place. */
  record Element(ImageBinding binding, int index) {}

  private final boolean makesArrays;
  private final Map<List<Object>, Element> elements = new HashMap<>();
  private final Map<List<Object>, ImageBinding> bindings = new HashMap<>();

  /** Takes whether all the images of one SPIR-V type share a binding. */
  ImageBindings(boolean makesArrays) {
    this.makesArrays = makesArrays;
  }

  /** Returns the place of a view of an image in some format. */
  Element bind(
      Image guest,
      ImageFormat format,
      ImageView view,
      boolean storage,
      Optional<SamplerState> sampler) {
    Image image = ImagePlan.withFormat(guest, format, guest.type());
    return elements.computeIfAbsent(
        List.of(image, view, storage, sampler),
        whole -> {
          NumericKind kind = format.kind();
          List<Object> type =
              List.of(
                  view.type(),
                  storage ? format : kind.isInteger() ? kind : NumericKind.SFLOAT,
                  sampler.map(state -> state.compare().isPresent()));
          int unused = MemoryPlan.FIRST_IMAGE_BINDING + bindings.size();
          ImageBinding binding =
              bindings.computeIfAbsent(makesArrays ? type : whole, key -> new ImageBinding());
          int index = binding.images().size();
          int number = index == 0 ? unused : binding.first().slot().binding();
          binding.add(
              new Layout.BoundImage(
                  new Layout.Slot(0, number, index), storage, image, view, sampler));
          return new Element(binding, index);
        });
  }
}
