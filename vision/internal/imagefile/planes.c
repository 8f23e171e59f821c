#include "planes.h"

#include <stdint.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

ALWAYS_INLINE void put(const uint8_t *r, const uint8_t *g, const uint8_t *b, size_t step, size_t width, int second,
                       uint8_t *restrict luma, uint8_t *restrict cb, uint8_t *restrict cr) {
  for (size_t x = 0; x < width; x++)
    luma[x] = (uint16_t)(77 * r[x * step] + 150 * g[x * step] + 29 * b[x * step] + 128) >> 8;
  for (size_t x = 0; x < width / 2; x++) {
    size_t left = 2 * x * step, right = left + step;
    uint16_t red = (r[left] + r[right]) / 2, green = (g[left] + g[right]) / 2, blue = (b[left] + b[right]) / 2;
    uint8_t u = (uint16_t)(128 * blue - 43 * red - 85 * green + 0x807f) >> 8;
    uint8_t v = (uint16_t)(128 * red - 107 * green - 21 * blue + 0x807f) >> 8;
    cb[x] = second ? (cb[x] + u + 1) / 2 : u;
    cr[x] = second ? (cr[x] + v + 1) / 2 : v;
  }
  if (width % 2 && width > 1) {
    cb[width / 2] = cb[width / 2 - 1];
    cr[width / 2] = cr[width / 2 - 1];
  }
}

void ink_put_row(const unsigned char *red, const unsigned char *green, const unsigned char *blue, int step, size_t width,
                 size_t y, unsigned char *luma, unsigned char *cb, unsigned char *cr) {
  size_t half = y / 2 * ((width + 1) / 2);
  if (step == 1) // a step that is known lets the compiler use vectors
    put(red, green, blue, 1, width, y % 2, luma + y * width, cb + half, cr + half);
  else
    put(red, green, blue, step, width, y % 2, luma + y * width, cb + half, cr + half);
}

ALWAYS_INLINE uint8_t level(int16_t value) { return value < 0 ? 0 : value > 255 ? 255 : value; }

ALWAYS_INLINE void fill(uint8_t *pixel, int16_t luma, int16_t u, int16_t v) {
  pixel[0] = level(luma + v + ((int16_t)(103 * v + 128) >> 8));
  pixel[1] = level(luma - ((int16_t)(44 * u + 91 * v + 64) >> 7));
  pixel[2] = level(luma + u + ((int16_t)(198 * u + 128) >> 8));
  pixel[3] = 255;
}

// OpenCV needs the chroma enlarged, merged and converted twice, which takes five times as long.
#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
void ink_fill_rgba(const unsigned char *restrict luma, const unsigned char *restrict cb, const unsigned char *restrict cr,
                   size_t width, size_t height, unsigned char *restrict rgba) {
  for (size_t y = 0; y < height; y++, luma += width, rgba += 4 * width) {
    const uint8_t *u = cb + y / 2 * ((width + 1) / 2), *v = cr + y / 2 * ((width + 1) / 2);
    for (size_t x = 0; x < width / 2; x++) {
      fill(rgba + 8 * x, luma[2 * x], u[x] - 128, v[x] - 128);
      fill(rgba + 8 * x + 4, luma[2 * x + 1], u[x] - 128, v[x] - 128);
    }
    if (width % 2)
      fill(rgba + 4 * (width - 1), luma[width - 1], u[width / 2] - 128, v[width / 2] - 128);
  }
}
