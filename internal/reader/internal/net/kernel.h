#ifndef INKDOKU_KERNEL_H
#define INKDOKU_KERNEL_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Output channels come in groups of this many: one AVX-512 register.
#define INK_GROUP 16

// The largest input of a convolution in integers.
#define INK_LEVELS 4095

// A convolution's window is `rows` runs of `run` consecutive words, `row_pitch` apart.
// A word is one float, or two 16-bit integers.
typedef struct {
  int pixels, groups, rows, run, row_pitch;
  int relu;
} ink_conv_shape;

// ink_widest_vector is the number of words in this CPU's registers: 16, 8 or 4.
int ink_widest_vector(void);

// ink_convolve fills output[pixel][channel]. windows[pixel] is where that pixel's window
// starts in input, and weights are laid out as [group][row][run][INK_GROUP].
void ink_convolve(int vector, ink_conv_shape shape, const float *input, const int32_t *windows, const float *weights,
                  const float *bias, float *output);

// ink_round writes rows of floats, each a whole number of groups long, as integers up to INK_LEVELS.
// It returns the value of one level. It and ink_convolve_pairs need a vector of 8 or 16.
float ink_round(const float *input, int rows, int length, int16_t *output, int output_pitch);

// ink_convolve_pairs is ink_convolve in 16-bit integers, of which x86 multiplies twice as many at once.
// A channel's sum must fit 32 bits, and counts level * scales[channel].
void ink_convolve_pairs(int vector, ink_conv_shape shape, const int16_t *input, float level, const int32_t *windows,
                        const int16_t *weights, const float *scales, const float *bias, float *output);

#ifdef __cplusplus
}
#endif

#endif
