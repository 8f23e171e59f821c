// libjpeg-turbo, called directly. Its warnings tell a file that is cut short,
// and one pass gives both luma and colour.
#include "jpeg.h"

#include <setjmp.h>
#include <stdio.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

// Each scan of a progressive file is a pass over the whole picture. Encoders write about ten.
#define MAX_SCANS 64

#if JPEG_LIB_VERSION >= 70
#define BLOCK_SIDE(component) ((component)->DCT_v_scaled_size)
#else
#define BLOCK_SIDE(component) ((component)->DCT_scaled_size)
#endif

// guard turns libjpeg's errors into a status and a jump back to the entry point.
typedef struct {
  struct jpeg_error_mgr errors; // first, so that libjpeg's pointer to it points to the guard
  struct jpeg_progress_mgr progress;
  jmp_buf escape;
  volatile ink_status status;
  int ran_out; // of bytes, which is no fault if only the end marker is missing
} guard;

static void fail(j_common_ptr codec, ink_status status) {
  guard *g = (guard *)codec->err;
  g->status = status == INK_DAMAGED && g->ran_out ? INK_CUT_SHORT : status;
  longjmp(g->escape, 1);
}

static void on_error(j_common_ptr codec) {
  switch (codec->err->msg_code) {
  case JERR_OUT_OF_MEMORY:
  case JERR_IMAGE_TOO_BIG:
    fail(codec, INK_TOO_COSTLY);
    break;
  case JERR_BAD_PRECISION:
  case JERR_SOF_UNSUPPORTED:
  case JERR_CONVERSION_NOTIMPL:
  case JERR_FRACT_SAMPLE_NOTIMPL:
    fail(codec, INK_UNSUPPORTED);
    break;
  default:
    fail(codec, INK_DAMAGED);
  }
}

static void on_message(j_common_ptr codec, int level) {
  (void)level;
  if (codec->err->msg_code == JWRN_JPEG_EOF)
    ((guard *)codec->err)->ran_out = 1;
  if (codec->err->msg_code == JWRN_HIT_MARKER) // libjpeg would go on, painting the rest grey
    fail(codec, INK_DAMAGED);
}

static void on_progress(j_common_ptr codec) {
  if (((j_decompress_ptr)codec)->input_scan_number > MAX_SCANS)
    fail(codec, INK_TOO_COSTLY);
}

static struct jpeg_error_mgr *arm(guard *g) {
  jpeg_std_error(&g->errors);
  g->errors.error_exit = on_error;
  g->errors.emit_message = on_message;
  g->progress.progress_monitor = on_progress;
  return &g->errors;
}

static void read_header(j_decompress_ptr d, const unsigned char *data, size_t size, int shrink) {
  jpeg_create_decompress(d);
  d->progress = &((guard *)d->err)->progress;
  jpeg_mem_src(d, data, size);
  jpeg_read_header(d, TRUE);
  d->scale_num = 1;
  d->scale_denom = shrink;
  d->do_block_smoothing = FALSE;
  jpeg_calc_output_dimensions(d);
}

// require_all_scans catches the cuts that raise no warning: those between scans, and in arithmetic coding.
static void require_all_scans(j_decompress_ptr d) {
  if (!((guard *)d->err)->ran_out)
    return;
  int whole = !d->arith_code;
  for (int c = 0; c < d->num_components; c++) {
    whole &= d->comp_info[c].quant_table != NULL;
    for (int k = 0; d->progressive_mode && k < DCTSIZE2; k++)
      whole &= d->coef_bits[c][k] == 0;
  }
  if (!whole)
    fail((j_common_ptr)d, INK_CUT_SHORT);
}

static void read_planes(j_decompress_ptr d, unsigned char *const planes[3]) {
  d->raw_data_out = TRUE;
  for (int c = 0; c < d->num_components; c++)
    d->comp_info[c].component_needed = planes[c] != NULL;
  jpeg_start_decompress(d);

  // libjpeg writes whole blocks, so it gets padded strips, and the planes get the part that shows.
  JSAMPARRAY strips[3];
  for (int c = 0; c < d->num_components; c++) {
    jpeg_component_info *info = &d->comp_info[c];
    strips[c] = d->mem->alloc_sarray((j_common_ptr)d, JPOOL_IMAGE,
                                     (info->width_in_blocks + info->h_samp_factor) * DCTSIZE,
                                     info->v_samp_factor * DCTSIZE);
  }
  for (size_t strip = 0; d->output_scanline < d->output_height; strip++) {
    jpeg_read_raw_data(d, strips, d->max_v_samp_factor * DCTSIZE);
    for (int c = 0; c < d->num_components && planes[c]; c++) {
      jpeg_component_info *info = &d->comp_info[c];
      size_t rows = info->v_samp_factor * BLOCK_SIDE(info), top = strip * rows, width = info->downsampled_width;
      for (size_t y = 0; y < rows && top + y < info->downsampled_height; y++)
        memcpy(planes[c] + (top + y) * width, strips[c][y], width);
    }
  }
  require_all_scans(d);
}

static void read_rgba(j_decompress_ptr d, unsigned char *rgba) {
  int inks = d->out_color_space == JCS_CMYK;
  int invert = d->saw_Adobe_marker ? 0 : 255; // Adobe's files store 255 for no ink
  if (!inks)
    d->out_color_space = JCS_EXT_RGBA;
  jpeg_start_decompress(d);
  while (d->output_scanline < d->output_height) {
    JSAMPROW row = rgba + (size_t)d->output_scanline * d->output_width * 4;
    jpeg_read_scanlines(d, &row, 1);
    for (JSAMPROW p = row; inks && p < row + d->output_width * 4; p += 4) {
      for (int c = 0; c < 3; c++)
        p[c] = (p[c] ^ invert) * (p[3] ^ invert) / 255;
      p[3] = 255;
    }
  }
  require_all_scans(d);
}

ink_status ink_jpeg_measure(const unsigned char *data, size_t size, int shrink, ink_jpeg_layout *layout) {
  guard g = {0};
  struct jpeg_decompress_struct d = {.err = arm(&g)};
  if (!setjmp(g.escape)) {
    read_header(&d, data, size, shrink);
    layout->width = d.output_width;
    layout->height = d.output_height;
    layout->planes = d.jpeg_color_space == JCS_GRAYSCALE || d.jpeg_color_space == JCS_YCbCr ? d.num_components : 0;
    for (int c = 0; c < layout->planes; c++) {
      layout->plane_width[c] = d.comp_info[c].downsampled_width;
      layout->plane_height[c] = d.comp_info[c].downsampled_height;
    }
    for (int c = 0; c < d.num_components && jpeg_has_multiple_scans(&d); c++)
      layout->held_bytes += sizeof(JBLOCK) * d.comp_info[c].width_in_blocks * d.comp_info[c].height_in_blocks;
  }
  jpeg_destroy_decompress(&d);
  return g.status;
}

ink_status ink_jpeg_decode_planes(const unsigned char *data, size_t size, int shrink, unsigned char *luma,
                                  unsigned char *cb, unsigned char *cr) {
  guard g = {0};
  struct jpeg_decompress_struct d = {.err = arm(&g)};
  if (!setjmp(g.escape)) {
    read_header(&d, data, size, shrink);
    read_planes(&d, (unsigned char *const[]){luma, cb, cr});
  }
  jpeg_destroy_decompress(&d);
  return g.status;
}

ink_status ink_jpeg_decode_rgba(const unsigned char *data, size_t size, int shrink, unsigned char *rgba) {
  guard g = {0};
  struct jpeg_decompress_struct d = {.err = arm(&g)};
  if (!setjmp(g.escape)) {
    read_header(&d, data, size, shrink);
    read_rgba(&d, rgba);
  }
  jpeg_destroy_decompress(&d);
  return g.status;
}
