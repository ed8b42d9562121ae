/** Images and samplers: their formats, their place in guest memory, and their descriptors. */
package dev.gpudiff.isa.image;
