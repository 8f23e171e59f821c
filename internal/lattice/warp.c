// Bilinear sampling along a mesh, a run of eight samples at a time: Go has no vectors, and takes twice as long.
#include "warp.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef int32_t run __attribute__((vector_size(4 * INK_MESH_PITCH), aligned(4), may_alias));

INLINE int64_t clamp(int64_t value, int64_t last) { return value < 0 ? 0 : value > last ? last : value; }

// add_run adds to sums the plane's levels, times 65536, at even steps from one position towards another.
INLINE void add_run(run *sums, const uint8_t *pixels, ink_plane plane, ink_position from, ink_position to) {
  const ink_position step = {(to.x - from.x) / INK_MESH_PITCH, (to.y - from.y) / INK_MESH_PITCH};
  const ink_position last = {(int64_t)(plane.width - 1) << INK_FRACTION, (int64_t)(plane.height - 1) << INK_FRACTION};
  const long stride = plane.stride;
  run upper, lower; // the two pixels above each sample and the two below, the left one in the low byte
  run x, y;         // of which only the fractions count
  if ((from.x | from.y | to.x | to.y) >= 0 && from.x < last.x && to.x < last.x && from.y < last.y && to.y < last.y) {
    const run steps = {0, 1, 2, 3, 4, 5, 6, 7};
    x = (uint16_t)from.x + (uint16_t)step.x * steps, y = (uint16_t)from.y + (uint16_t)step.y * steps;
    _Pragma("GCC unroll 8") for (int i = 0; i < INK_MESH_PITCH; i++, from.x += step.x, from.y += step.y) {
      const uint8_t *at = pixels + (from.y >> INK_FRACTION) * stride + (from.x >> INK_FRACTION), *below = at + stride;
      upper[i] = at[0] | at[1] << 8, lower[i] = below[0] | below[1] << 8;
    }
  } else {
    for (int i = 0; i < INK_MESH_PITCH; i++) {
      const ink_position p = {clamp(from.x + i * step.x, last.x), clamp(from.y + i * step.y, last.y)};
      const uint8_t *at = pixels + (p.y >> INK_FRACTION) * stride + (p.x >> INK_FRACTION);
      const long right = p.x < last.x, down = (p.y < last.y) * stride;
      upper[i] = at[0] | at[right] << 8, lower[i] = at[down] | at[down + right] << 8;
      x[i] = (uint16_t)p.x, y[i] = (uint16_t)p.y;
    }
  }
  x = x >> 8 & 255, y = y >> 8 & 255;
  upper = ((upper & 255) << 8) + ((upper >> 8) - (upper & 255)) * x;
  lower = ((lower & 255) << 8) + ((lower >> 8) - (lower & 255)) * x;
  *sums += (upper << 8) + (lower - upper) * y;
}

INLINE ink_position between(ink_position above, ink_position below, int rows) {
  return (ink_position){above.x + (below.x - above.x) * rows / INK_MESH_PITCH,
                        above.y + (below.y - above.y) * rows / INK_MESH_PITCH};
}

#if defined(__x86_64__) && defined(__GLIBC__)
__attribute__((target_clones("avx2", "default")))
#endif
void ink_warp(const uint8_t *pixels, ink_plane plane, const ink_position *mesh, ink_patch patch, int32_t *sums,
              uint8_t *flat) {
  const int64_t weight = (1 << 24) / (patch.across * patch.down); // a division, as a product
  for (int y = 0; y < patch.height * patch.down; y++) {
    const ink_position *above = mesh + (long)(y / INK_MESH_PITCH) * patch.nodes, *below = above + patch.nodes;
    ink_position from = between(above[0], below[0], y % INK_MESH_PITCH);
    for (int i = 1; i < patch.nodes; i++) {
      const ink_position to = between(above[i], below[i], y % INK_MESH_PITCH);
      add_run((run *)sums + i - 1, pixels, plane, from, to);
      from = to;
    }
    if ((y + 1) % patch.down)
      continue;
    for (int x = 0; x < patch.width; x++) {
      int64_t total = 0;
      for (int i = 0; i < patch.across; i++)
        total += sums[x * patch.across + i];
      *flat++ = (total * weight + ((int64_t)1 << 39)) >> 40;
    }
    memset(sums, 0, (patch.nodes - 1) * sizeof(run));
  }
}
