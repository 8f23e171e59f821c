// libpng, called directly. Go's decoder holds a 16-bit picture whole,
// and refuses one over a bad checksum on its text.
#include <png.h>
#include <string.h>

#include "planes.h"
#include "pngfile.h"

typedef struct {
  const unsigned char *next;
  size_t left;
  volatile ink_status status;
} input;

static void on_error(png_structp png, png_const_charp message) {
  input *in = png_get_error_ptr(png);
  if (in->status == INK_OK)
    in->status = strstr(message, "unhandled critical chunk") ? INK_UNSUPPORTED : INK_DAMAGED;
  png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

static void on_read(png_structp png, png_bytep out, size_t size) {
  input *in = png_get_io_ptr(png);
  if (size > in->left) {
    in->status = INK_CUT_SHORT;
    png_error(png, "cut short");
  }
  memcpy(out, in->next, size);
  in->next += size;
  in->left -= size;
}

static void read_header(png_structp png, png_infop info) {
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);         // the caller judges the size
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); // all metadata but transparency
#if defined(PNG_IGNORE_ADLER32) && defined(PNG_SET_OPTION_SUPPORTED)
  png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON); // each chunk has a checksum of its own
#endif
  png_read_info(png, info);
}

static int is_grey(png_structp png, png_infop info) {
  return png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY && !png_get_valid(png, info, PNG_INFO_tRNS);
}

static int is_plain_colour(png_structp png, png_infop info) {
  return png_get_color_type(png, info) == PNG_COLOR_TYPE_RGB && !png_get_valid(png, info, PNG_INFO_tRNS) &&
         png_get_interlace_type(png, info) == PNG_INTERLACE_NONE;
}

static void read_rows(png_structp png, png_infop info, unsigned char *pixels) {
  png_set_expand(png);
  png_set_strip_16(png);
  if (!is_grey(png, info)) {
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 255, PNG_FILLER_AFTER);
  }
  int passes = png_set_interlace_handling(png);
  png_read_update_info(png, info);
  while (passes--)
    for (size_t y = 0; y < png_get_image_height(png, info); y++)
      png_read_row(png, pixels + y * png_get_rowbytes(png, info), NULL);
}

static void read_planes(png_structp png, png_infop info, unsigned char *row, unsigned char *luma, unsigned char *cb,
                        unsigned char *cr) {
  png_set_strip_16(png);
  png_read_update_info(png, info);
  for (size_t y = 0; y < png_get_image_height(png, info); y++) {
    png_read_row(png, row, NULL);
    ink_put_row(row, row + 1, row + 2, 3, png_get_image_width(png, info), y, luma, cb, cr);
  }
}

ink_status ink_png_read(const unsigned char *data, size_t size, ink_png_layout *layout, unsigned char *pixels,
                        unsigned char *luma, unsigned char *cb, unsigned char *cr) {
  input in = {data, size, INK_OK};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &in, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  if (!info) {
    in.status = INK_TOO_COSTLY;
  } else if (!setjmp(png_jmpbuf(png))) {
    png_set_read_fn(png, &in, on_read);
    read_header(png, info);
    *layout = (ink_png_layout){png_get_image_width(png, info), png_get_image_height(png, info), is_grey(png, info),
                               is_plain_colour(png, info)};
    if (luma)
      read_planes(png, info, pixels, luma, cb, cr);
    else if (pixels)
      read_rows(png, info, pixels);
  }
  png_destroy_read_struct(&png, &info, NULL);
  return in.status;
}
