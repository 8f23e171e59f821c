// libpng, called directly. Go's decoder and OpenCV's wrapper both hold a 16-bit picture whole,
// and Go's refuses one over a bad checksum on its text.
#include <png.h>
#include <string.h>

#include "status.h"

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
  png_read_info(png, info);
}

static int is_grey(png_structp png, png_infop info) {
  return png_get_color_type(png, info) == PNG_COLOR_TYPE_GRAY && !png_get_valid(png, info, PNG_INFO_tRNS);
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

// ink_png_read tells a file's size, and whether it is opaque grey. Unless pixels is NULL,
// it fills them too: packed bytes of grey, or else of RGBA with straight alpha.
ink_status ink_png_read(const unsigned char *data, size_t size, int *width, int *height, int *grey, unsigned char *pixels) {
  input in = {data, size, INK_OK};
  png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &in, on_error, on_warning);
  png_infop info = png_create_info_struct(png);
  if (!info) {
    in.status = INK_TOO_COSTLY;
  } else if (!setjmp(png_jmpbuf(png))) {
    png_set_read_fn(png, &in, on_read);
    read_header(png, info);
    *width = png_get_image_width(png, info);
    *height = png_get_image_height(png, info);
    *grey = is_grey(png, info);
    if (pixels)
      read_rows(png, info, pixels);
  }
  png_destroy_read_struct(&png, &info, NULL);
  return in.status;
}
