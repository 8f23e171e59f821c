#ifndef INKDOKU_PNGFILE_H
#define INKDOKU_PNGFILE_H

#include <stddef.h>

#include "status.h"

typedef struct {
  int width, height;
  int grey;         // and opaque
  int plain_colour; // opaque RGB, not interlaced
} ink_png_layout;

// ink_png_read fills in the layout. Unless pixels is NULL, it fills them too: packed bytes of grey, or else of RGBA
// with straight alpha. For plain colour it may be given planes to fill instead, and pixels is then room for one row.
ink_status ink_png_read(const unsigned char *data, size_t size, ink_png_layout *layout, unsigned char *pixels,
                        unsigned char *luma, unsigned char *cb, unsigned char *cr);

#endif
