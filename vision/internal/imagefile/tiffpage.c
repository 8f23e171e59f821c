// Reads a TIFF's pages with libtiff, from memory or from an open file.
#include "tiffpage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <tiffio.h>

typedef struct {
  const unsigned char *data; // or else NULL, and the bytes are read from fd
  int fd;
  toff_t size, at;
} input;

static tmsize_t on_read(thandle_t handle, void *out, tmsize_t size) {
  input *in = handle;
  if (in->at >= in->size)
    return 0;
  if ((toff_t)size > in->size - in->at)
    size = in->size - in->at;
  if (in->data)
    memcpy(out, in->data + in->at, size);
  else if ((size = pread(in->fd, out, size, in->at)) < 0)
    return 0;
  in->at += size;
  return size;
}

static toff_t on_seek(thandle_t handle, toff_t offset, int from) {
  input *in = handle;
  return in->at = offset + (from == SEEK_CUR ? in->at : from == SEEK_END ? in->size : 0);
}

static toff_t on_size(thandle_t handle) { return ((input *)handle)->size; }
static int on_close(thandle_t handle) { return (void)handle, 0; }

static int on_map(thandle_t handle, void **base, toff_t *size) {
  *base = (void *)((input *)handle)->data;
  *size = on_size(handle);
  return *base != NULL;
}

// open_at opens a file at one of its directories, or at the first for 0.
static TIFF *open_at(input *in, uint64_t directory) {
  // A file that is open for reading is never written, but libtiff wants a function.
  TIFF *tiff = TIFFClientOpen("", "r", in, on_read, on_read, on_seek, on_close, on_size, on_map, NULL);
  if (tiff && directory && !TIFFSetSubDirectory(tiff, directory)) {
    TIFFClose(tiff);
    return NULL;
  }
  return tiff;
}

void ink_tiff_quiet(void) {
  TIFFSetErrorHandler(NULL);
  TIFFSetWarningHandler(NULL);
}

static uint16_t short_field(TIFF *tiff, uint32_t tag) {
  uint16_t value = 0;
  TIFFGetFieldDefaulted(tiff, tag, &value);
  return value;
}

static int has_straight_alpha(TIFF *tiff) {
  uint16_t count = 0, *kinds = NULL;
  return TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) && count && kinds[0] == EXTRASAMPLE_UNASSALPHA;
}

// is_misread is true of the grey and palette pictures that libtiff's own routines get wrong. They drop
// the alpha or leave it straight, and at 16 bits they lose their place in a tile that passes the right edge.
static int is_misread(const TIFFRGBAImage *image) {
  return image->isContig && (image->BWmap || image->PALmap) && image->bitspersample >= 8 &&
         (image->bitspersample == 16 || (image->alpha && image->samplesperpixel > 1));
}

static void put_mapped(TIFFRGBAImage *image, uint32_t *out, uint32_t x, uint32_t y, uint32_t width, uint32_t height,
                       int32_t in_skew, int32_t out_skew, unsigned char *in) {
  uint32_t **map = image->PALmap ? image->PALmap : image->BWmap;
  int wide = image->bitspersample == 16, step = image->samplesperpixel << wide;
  int opaque = !image->alpha || image->samplesperpixel == 1;
  for (y = 0; y < height; y++, out += out_skew, in += (ptrdiff_t)in_skew * step) {
    for (x = 0; x < width; x++, in += step) {
      const uint16_t *pair = (const uint16_t *)in;
      uint32_t value = wide ? pair[0] >> 8 : in[0], alpha = opaque ? 255 : wide ? pair[1] >> 8 : in[1];
      *out++ = (map[value][0] & 0xffffff) | alpha << 24;
    }
  }
}

static ink_status describe(TIFF *tiff, ink_tiff_page *page) {
  uint16_t photometric = short_field(tiff, TIFFTAG_PHOTOMETRIC);
  TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &page->width);
  TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &page->height);
  page->orientation = short_field(tiff, TIFFTAG_ORIENTATION);
  page->samples = short_field(tiff, TIFFTAG_SAMPLESPERPIXEL);
  page->grey = page->samples <= 2 && (photometric == PHOTOMETRIC_MINISBLACK || photometric == PHOTOMETRIC_MINISWHITE);
  page->block_bytes = TIFFIsTiled(tiff) ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
  int planar = short_field(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE && page->samples > 1;
  if (planar && page->block_bytes < INT64_MAX / 4)
    page->block_bytes *= 4;

  if (!TIFFIsCODECConfigured(short_field(tiff, TIFFTAG_COMPRESSION)))
    return INK_UNSUPPORTED;
  if (short_field(tiff, TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP) {
    page->floats = 1;
    int plain = page->samples == 1 ? photometric == PHOTOMETRIC_MINISBLACK : page->samples >= 3 && photometric == PHOTOMETRIC_RGB;
    int usual = short_field(tiff, TIFFTAG_BITSPERSAMPLE) == 32 && page->samples <= 4 && !planar;
    page->premultiplied = !has_straight_alpha(tiff);
    return plain && usual ? INK_OK : INK_UNSUPPORTED;
  }
  char reason[1024];
  TIFFRGBAImage image;
  if (!TIFFRGBAImageBegin(&image, tiff, 1, reason))
    return INK_UNSUPPORTED;
  page->premultiplied = !(is_misread(&image) && has_straight_alpha(tiff));
  TIFFRGBAImageEnd(&image);
  return INK_OK;
}

static int is_page(TIFF *tiff) {
  uint32_t kind = 0;
  TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
  return !(kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK));
}

int ink_tiff_list(const unsigned char *data, int fd, size_t size, uint64_t *directories, int room) {
  input in = {data, fd, size, 0};
  TIFF *tiff = open_at(&in, 0);
  if (!tiff)
    return 0;
  int pages = 0;
  while (pages < room - 1) {
    int last = TIFFLastDirectory(tiff);
    if (is_page(tiff) || (last && !pages)) // a file of nothing but thumbnails has one page, the last of them
      directories[pages++] = TIFFCurrentDirOffset(tiff);
    if (last)
      break;
    if (pages == room - 1 || !TIFFReadDirectory(tiff)) {
      directories[pages++] = 0;
      break;
    }
  }
  TIFFClose(tiff);
  return pages;
}

ink_status ink_tiff_describe(const unsigned char *data, int fd, size_t size, ink_tiff_page *page) {
  input in = {data, fd, size, 0};
  TIFF *tiff = page->directory ? open_at(&in, page->directory) : NULL;
  if (!tiff)
    return INK_DAMAGED;
  ink_status status = describe(tiff, page);
  TIFFClose(tiff);
  return status;
}

static int read_integers(TIFF *tiff, const ink_tiff_page *page, uint32_t *rgba) {
  char reason[1024];
  TIFFRGBAImage image;
  if (!TIFFRGBAImageBegin(&image, tiff, 1, reason))
    return 0;
  image.req_orientation = image.orientation; // libtiff can flip but not turn, so the caller does both
  if (is_misread(&image))
    image.put.contig = put_mapped;
  int read = TIFFRGBAImageGet(&image, rgba, page->width, page->height);
  TIFFRGBAImageEnd(&image);
  return read;
}

static uint32_t byte_of(float value) { return value >= 1 ? 255 : value > 0 ? value * 255 + 0.5f : 0; }

static uint32_t pixel_of(const float *p, int samples) {
  uint32_t colour = samples == 1 ? byte_of(p[0]) * 0x010101 : byte_of(p[0]) | byte_of(p[1]) << 8 | byte_of(p[2]) << 16;
  return colour | (samples == 4 ? byte_of(p[3]) : 255) << 24;
}

// read_floats goes tile by tile, or row by row, since libtiff makes no pixels of floats.
static int read_floats(TIFF *tiff, const ink_tiff_page *page, uint32_t *rgba) {
  uint32_t width = page->width, height = 1;
  int tiled = TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &width) && TIFFGetField(tiff, TIFFTAG_TILELENGTH, &height);
  float *block = calloc((size_t)width * height, page->samples * sizeof(float));
  int read = block && width && height && tiled == TIFFIsTiled(tiff);
  for (size_t top = 0; read && top < page->height; top += height) {
    for (size_t left = 0; read && left < page->width; left += width) {
      read = (tiled ? TIFFReadTile(tiff, block, left, top, 0, 0) : TIFFReadScanline(tiff, block, top, 0)) > 0;
      for (size_t y = 0; y < height && top + y < page->height; y++)
        for (size_t x = 0; x < width && left + x < page->width; x++)
          rgba[(top + y) * page->width + left + x] = pixel_of(block + (y * width + x) * page->samples, page->samples);
    }
  }
  free(block);
  return read;
}

ink_status ink_tiff_decode(const unsigned char *data, int fd, size_t size, const ink_tiff_page *page, uint32_t *rgba) {
  input in = {data, fd, size, 0};
  TIFF *tiff = open_at(&in, page->directory);
  if (!tiff)
    return INK_DAMAGED;
  // A file on disk may have changed since it was described, and the pixels have room for that page alone.
  ink_tiff_page now = {0};
  int same = describe(tiff, &now) == INK_OK && now.width == page->width && now.height == page->height &&
             now.block_bytes == page->block_bytes;
  int read = same && (now.floats ? read_floats : read_integers)(tiff, &now, rgba);
  TIFFClose(tiff);
  return read ? INK_OK : INK_DAMAGED;
}
