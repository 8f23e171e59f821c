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
