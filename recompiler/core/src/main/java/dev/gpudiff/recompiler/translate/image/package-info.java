/**
 * MIMG, on the host's images and samplers. A program with images is translated twice: first to find
 * the descriptors that each instruction may meet, and then with a host instruction for each of
 * them.
 */
package dev.gpudiff.recompiler.translate.image;
