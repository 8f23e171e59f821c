#ifndef INKDOKU_KERNEL_H
#define INKDOKU_KERNEL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Output channels come in groups of this many: one AVX-512 register.
#define INK_GROUP 16

// A convolution's window is `rows` runs of `run` consecutive inputs, `row_pitch` apart.
typedef struct {
  int pixels, groups, rows, run, row_pitch;
  int relu;
} ink_conv_shape;

// ink_widest_vector is the number of floats in this CPU's registers: 16, 8 or 4.
int ink_widest_vector(void);

// ink_convolve fills output[pixel][channel]. windows[pixel] is where that pixel's window
// starts in input, and weights are laid out as [group][row][run][INK_GROUP].
void ink_convolve(int vector, ink_conv_shape shape, const float *input, const int32_t *windows, const float *weights,
                  const float *bias, float *output);

#ifdef __cplusplus
}
#endif

#endif
