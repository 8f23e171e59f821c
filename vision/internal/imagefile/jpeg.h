#ifndef INKDOKU_JPEG_H
#define INKDOKU_JPEG_H

#include <stddef.h>

#include "status.h"

typedef struct {
  int width, height;
  int planes; // 1 for grey, 3 for YCbCr, 0 for the colour spaces that decode to RGBA
  int plane_width[3], plane_height[3];
  size_t held_bytes; // a file of several scans is held whole, whatever the shrink
} ink_jpeg_layout;

// ink_jpeg_measure reads the header alone, and tells the sizes of a decoding at 1/shrink.
ink_status ink_jpeg_measure(const unsigned char *data, size_t size, int shrink, ink_jpeg_layout *layout);

// ink_jpeg_decode_planes fills packed planes of those sizes. cb and cr may both be NULL.
ink_status ink_jpeg_decode_planes(const unsigned char *data, size_t size, int shrink, unsigned char *luma,
                                  unsigned char *cb, unsigned char *cr);

// ink_jpeg_decode_rgba fills packed pixels from an RGB, CMYK or YCCK file.
ink_status ink_jpeg_decode_rgba(const unsigned char *data, size_t size, int shrink, unsigned char *rgba);

#endif
