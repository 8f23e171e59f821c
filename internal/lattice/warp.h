#ifndef INKDOKU_WARP_H
#define INKDOKU_WARP_H

#include <stdint.h>

// The distance in samples between the nodes of a mesh. The samples between them are placed by interpolation.
#define INK_MESH_PITCH 8

// The number of bits after the point in a position.
#define INK_FRACTION 16

// A place in a plane in fixed point, with whole numbers at the centres of pixels.
typedef struct {
  int64_t x, y;
} ink_position;

typedef struct {
  int width, height, stride;
} ink_plane;

// A patch of width by height pixels, each the mean of across by down samples. Its mesh has `nodes` in a row.
typedef struct {
  int width, height, across, down, nodes;
} ink_patch;

// ink_warp fills flat from the plane's pixels. sums is room for one row of the mesh's samples, all zero.
void ink_warp(const uint8_t *pixels, ink_plane plane, const ink_position *mesh, ink_patch patch, int32_t *sums,
              uint8_t *flat);

#endif
