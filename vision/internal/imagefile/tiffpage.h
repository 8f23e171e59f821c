#ifndef INKDOKU_TIFFPAGE_H
#define INKDOKU_TIFFPAGE_H

#include <stddef.h>
#include <stdint.h>

#include "status.h"

typedef struct {
  int pages;          // in the file
  uint64_t directory; // this page's place in the file
  uint32_t width, height;
  uint16_t orientation, samples;
  int floats, grey, premultiplied;
  int64_t block_bytes; // of one strip or tile, unpacked
} ink_tiff_page;

// ink_tiff_quiet keeps libtiff's messages off standard error.
void ink_tiff_quiet(void);

// ink_tiff_find counts the pages, and describes the one with that number, from 1, if there is one.
ink_status ink_tiff_find(const unsigned char *data, size_t size, int number, ink_tiff_page *page);

// ink_tiff_decode fills packed RGBA pixels, as stored, for a page that has no floats.
ink_status ink_tiff_decode(const unsigned char *data, size_t size, const ink_tiff_page *page, uint32_t *rgba);

#endif
