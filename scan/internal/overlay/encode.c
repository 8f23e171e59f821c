// libjpeg-turbo, called directly: it takes RGBA as it lies, which OpenCV would copy and convert first.
#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

static void fail(j_common_ptr codec) { longjmp(*(jmp_buf *)codec->client_data, 1); }

static void no_step(j_compress_ptr c) { (void)c; }

static boolean on_full_buffer(j_compress_ptr c) {
  fail((j_common_ptr)c);
  return FALSE;
}

// ink_jpeg_encode returns the length of the file that it wrote to out, or 0 if it does not fit.
size_t ink_jpeg_encode(const unsigned char *rgba, int width, int height, int stride, int quality, unsigned char *out,
                       size_t capacity) {
  jmp_buf escape;
  struct jpeg_error_mgr errors;
  struct jpeg_compress_struct c = {.err = jpeg_std_error(&errors), .client_data = &escape};
  struct jpeg_destination_mgr buffer = {out, capacity, no_step, on_full_buffer, no_step};
  volatile size_t length = 0;
  errors.error_exit = fail;
  if (!setjmp(escape)) {
    jpeg_create_compress(&c);
    c.dest = &buffer;
    c.image_width = width;
    c.image_height = height;
    c.input_components = 4;
    c.in_color_space = JCS_EXT_RGBA;
    jpeg_set_defaults(&c);
    jpeg_set_quality(&c, quality, TRUE);
    jpeg_start_compress(&c, TRUE);
    while (c.next_scanline < c.image_height) {
      JSAMPROW row = (JSAMPROW)rgba + (size_t)c.next_scanline * stride;
      jpeg_write_scanlines(&c, &row, 1);
    }
    jpeg_finish_compress(&c);
    length = capacity - buffer.free_in_buffer;
  }
  jpeg_destroy_compress(&c);
  return length;
}
