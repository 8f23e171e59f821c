#ifndef INKDOKU_TIFFPAGE_H
#define INKDOKU_TIFFPAGE_H

#include <stddef.h>
#include <stdint.h>

#include "status.h"

typedef struct {
  uint64_t directory; // this page's place in the file
  uint32_t width, height;
  uint16_t orientation, samples;
  int floats, grey, premultiplied;
  int64_t block_bytes; // of one strip or tile, unpacked
} ink_tiff_page;

// ink_tiff_quiet keeps libtiff's messages off standard error.
void ink_tiff_quiet(void);

// The functions below read size bytes from data, or from fd if data is NULL.

// ink_tiff_list fills in the directory of each page, and returns how many there are; 0 if the file does not open.
// Where the file breaks off, or the room ends, what is missing counts as one more page, whose directory is 0.
int ink_tiff_list(const unsigned char *data, int fd, size_t size, uint64_t *directories, int room);

// ink_tiff_describe fills in the rest of a page that has its directory.
ink_status ink_tiff_describe(const unsigned char *data, int fd, size_t size, ink_tiff_page *page);

// ink_tiff_decode fills packed RGBA pixels, as stored.
ink_status ink_tiff_decode(const unsigned char *data, int fd, size_t size, const ink_tiff_page *page, uint32_t *rgba);

#endif
