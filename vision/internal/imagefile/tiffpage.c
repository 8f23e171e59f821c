// libtiff, called directly. OpenCV's wrapper reads only the first page from memory,
// drops a grey picture's alpha, and does not tell an unusual file from a damaged one.
#include "tiffpage.h"

#include <stdio.h>
#include <string.h>

#include <tiffio.h>

typedef struct {
  const unsigned char *data;
  toff_t size, at;
} input;

static tmsize_t on_read(thandle_t handle, void *out, tmsize_t size) {
  input *in = handle;
  if (in->at >= in->size)
    return 0;
  if ((toff_t)size > in->size - in->at)
    size = in->size - in->at;
  memcpy(out, in->data + in->at, size);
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
  return 1;
}

static TIFF *open_input(input *in) {
  // A file that is open for reading is never written, but libtiff wants a function.
  return TIFFClientOpen("", "r", in, on_read, on_read, on_seek, on_close, on_size, on_map, NULL);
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

// is_mapped_with_alpha is true of the grey and palette pictures whose alpha libtiff drops, or leaves straight.
static int is_mapped_with_alpha(const TIFFRGBAImage *image) {
  return image->alpha && image->isContig && image->samplesperpixel > 1 && image->bitspersample >= 8 &&
         (image->BWmap || image->PALmap);
}

static void put_mapped_with_alpha(TIFFRGBAImage *image, uint32_t *out, uint32_t x, uint32_t y, uint32_t width,
                                  uint32_t height, int32_t in_skew, int32_t out_skew, unsigned char *in) {
  uint32_t **map = image->PALmap ? image->PALmap : image->BWmap;
  int wide = image->bitspersample == 16, step = image->samplesperpixel << wide;
  for (y = 0; y < height; y++, out += out_skew, in += (ptrdiff_t)in_skew * step) {
    for (x = 0; x < width; x++, in += step) {
      const uint16_t *pair = (const uint16_t *)in;
      uint32_t value = wide ? pair[0] >> 8 : in[0], alpha = wide ? pair[1] >> 8 : in[1];
      *out++ = (map[value][0] & 0xffffff) | alpha << 24;
    }
  }
}

static ink_status describe(TIFF *tiff, ink_tiff_page *page) {
  uint16_t photometric = short_field(tiff, TIFFTAG_PHOTOMETRIC);
  page->directory = TIFFCurrentDirOffset(tiff);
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
    int plain = photometric == PHOTOMETRIC_RGB || (photometric == PHOTOMETRIC_MINISBLACK && page->samples == 1);
    int usual = short_field(tiff, TIFFTAG_BITSPERSAMPLE) == 32 && page->samples <= 4 && !planar && !TIFFIsBigTIFF(tiff);
    return plain && usual ? INK_OK : INK_UNSUPPORTED;
  }
  char reason[1024];
  TIFFRGBAImage image;
  if (!TIFFRGBAImageBegin(&image, tiff, 1, reason))
    return INK_UNSUPPORTED;
  page->premultiplied = !(is_mapped_with_alpha(&image) && has_straight_alpha(tiff));
  TIFFRGBAImageEnd(&image);
  return INK_OK;
}

static int is_page(TIFF *tiff) {
  uint32_t kind = 0;
  TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
  return !(kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK));
}

ink_status ink_tiff_find(const unsigned char *data, size_t size, int number, ink_tiff_page *page) {
  input in = {data, size, 0};
  TIFF *tiff = open_input(&in);
  if (!tiff)
    return INK_DAMAGED;
  ink_status status = INK_OK;
  for (;;) {
    int last = TIFFLastDirectory(tiff);
    // A file of nothing but thumbnails has one page, the last of them.
    if ((is_page(tiff) || (last && !page->pages)) && ++page->pages == number)
      status = describe(tiff, page);
    if (last)
      break;
    if (!TIFFReadDirectory(tiff)) { // it counts, so that a book cut short does not pass for a shorter one
      if (++page->pages == number)
        status = INK_DAMAGED;
      break;
    }
  }
  TIFFClose(tiff);
  return status;
}

ink_status ink_tiff_decode(const unsigned char *data, size_t size, const ink_tiff_page *page, uint32_t *rgba) {
  input in = {data, size, 0};
  TIFF *tiff = open_input(&in);
  if (!tiff)
    return INK_DAMAGED;
  char reason[1024];
  TIFFRGBAImage image;
  int read = TIFFSetSubDirectory(tiff, page->directory) && TIFFRGBAImageBegin(&image, tiff, 1, reason);
  if (read) {
    image.req_orientation = image.orientation; // libtiff can flip but not turn, so the caller does both
    if (is_mapped_with_alpha(&image))
      image.put.contig = put_mapped_with_alpha;
    read = TIFFRGBAImageGet(&image, rgba, page->width, page->height);
    TIFFRGBAImageEnd(&image);
  }
  TIFFClose(tiff);
  return read ? INK_OK : INK_DAMAGED;
}
