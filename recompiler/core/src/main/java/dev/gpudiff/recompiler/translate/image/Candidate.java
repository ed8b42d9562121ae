package dev.gpudiff.recompiler.translate.image;

import dev.gpudiff.isa.image.DescriptorException;
import dev.gpudiff.isa.image.Image;
import dev.gpudiff.isa.image.ImageDescriptor;
import dev.gpudiff.isa.image.ImageInstruction;
import dev.gpudiff.isa.image.ImageInstruction.Kind;
import dev.gpudiff.isa.image.SamplerDescriptor;
import dev.gpudiff.protocol.Request;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Descriptors that an instruction may meet.
 *
 * @param words those of the image that are read, then the sampler's
 */
record Candidate(List<Integer> words, ImageDescriptor view, Optional<SamplerDescriptor> sampler) {
  /**
   * Decodes them; a null image gives nothing.
   *
   * @throws DescriptorException if they are malformed, or the instruction is not modelled with them
   */
  static Optional<Candidate> of(ImageInstruction form, List<Integer> words, Request request) {
    int[] all = words.stream().mapToInt(Integer::intValue).toArray();
    return ImageDescriptor.decode(all)
        .map(
            view -> {
              form.check(view);
              if (form.kind() != Kind.RESINFO && !fits(view.image(), request)) {
                throw DescriptorException.oversized(view.image());
              }
              Optional<SamplerDescriptor> sampler =
                  form.samples()
                      ? Optional.of(
                          SamplerDescriptor.decode(
                              Arrays.copyOfRange(all, ImageDescriptor.DWORDS_READ, all.length)))
                      : Optional.empty();
              sampler.ifPresent(given -> form.check(view, given));
              return new Candidate(words, sampler.map(view::through).orElse(view), sampler);
            });
  }

  private static boolean fits(Image image, Request request) {
    return Stream.concat(request.regions().stream(), request.memory().stream())
        .filter(range -> Long.compareUnsigned(image.address() - range.address(), range.size()) < 0)
        .findFirst()
        .filter(range -> image.address() - range.address() + image.bytes() <= range.size())
        .isPresent();
  }
}
