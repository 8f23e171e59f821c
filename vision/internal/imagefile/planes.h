#ifndef INKDOKU_PLANES_H
#define INKDOKU_PLANES_H

#include <stddef.h>

// ink_put_row turns row y of an RGB picture into luma, and into chroma of half the width and height, as JPEG has them.
// A channel's samples lie step bytes apart. The rows must come in order, and the planes are packed.
void ink_put_row(const unsigned char *red, const unsigned char *green, const unsigned char *blue, int step, size_t width,
                 size_t y, unsigned char *luma, unsigned char *cb, unsigned char *cr);

// ink_fill_rgba turns such planes into opaque pixels.
void ink_fill_rgba(const unsigned char *luma, const unsigned char *cb, const unsigned char *cr, size_t width, size_t height,
                   unsigned char *rgba);

#endif
