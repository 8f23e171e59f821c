// Direct convolution with channels innermost. A block of pixels by channels
// stays in registers over the whole window, so nearly every instruction is a
// multiply-add. One template is compiled for each width of vector.
#include "kernel.h"

#define INLINE inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 16")

namespace {

struct Job {
  ink_conv_shape shape;
  const float *input;
  const int32_t *windows;
  const float *weights, *bias;
  float *output;
};

template <int Lanes, int Pixels, int Groups> INLINE void block(const Job &job, int pixel, int group) {
  typedef float Vector __attribute__((vector_size(4 * Lanes), aligned(4), may_alias));
  constexpr int per_group = INK_GROUP / Lanes, vectors = Groups * per_group;
  const ink_conv_shape s = job.shape;
  const long group_pitch = long(s.rows) * s.run * INK_GROUP;

  Vector sums[Pixels][vectors];
  UNROLL for (int p = 0; p < Pixels; p++) {
    UNROLL for (int v = 0; v < vectors; v++) sums[p][v] = ((const Vector *)(job.bias + group * INK_GROUP))[v];
  }
  const float *weights = job.weights + group * group_pitch;
  for (int row = 0; row < s.rows; row++) {
    const float *runs[Pixels];
    UNROLL for (int p = 0; p < Pixels; p++) runs[p] = job.input + job.windows[pixel + p] + row * s.row_pitch;
    for (long i = 0; i < s.run; i++, weights += INK_GROUP) {
      Vector w[vectors];
      UNROLL for (int v = 0; v < vectors; v++) w[v] = ((const Vector *)(weights + v / per_group * group_pitch))[v % per_group];
      UNROLL for (int p = 0; p < Pixels; p++) {
        UNROLL for (int v = 0; v < vectors; v++) sums[p][v] += w[v] * runs[p][i];
      }
    }
  }
  const Vector floor = Vector{} + (s.relu ? 0.0f : -__builtin_inff());
  UNROLL for (int p = 0; p < Pixels; p++) {
    Vector *out = (Vector *)(job.output + (long(pixel + p) * s.groups + group) * INK_GROUP);
    UNROLL for (int v = 0; v < vectors; v++) out[v] = sums[p][v] > floor ? sums[p][v] : floor;
  }
}

// The net's maps are 24, 12, 6 and 3 pixels a side, so blocks of 3, 6 and 9 leave little over.
template <int Lanes, int Pixels, int Groups> INLINE void all_pixels(const Job &job, int group) {
  int pixel = 0;
  for (; pixel + Pixels <= job.shape.pixels; pixel += Pixels)
    block<Lanes, Pixels, Groups>(job, pixel, group);
  for (; pixel + 3 <= job.shape.pixels; pixel += 3)
    block<Lanes, 3, Groups>(job, pixel, group);
  for (; pixel < job.shape.pixels; pixel++)
    block<Lanes, 1, Groups>(job, pixel, group);
}

template <int Lanes, int Pixels, int Groups> INLINE void all_groups(const Job &job, int group = 0) {
  for (; group + Groups <= job.shape.groups; group += Groups)
    all_pixels<Lanes, Pixels, Groups>(job, group);
  if constexpr (Groups > 1)
    all_groups<Lanes, Pixels, Groups - 1>(job, group);
}

#ifdef __x86_64__
__attribute__((target("avx512f,fma"))) void convolve16(const Job &job) { all_groups<16, 9, 3>(job); }
__attribute__((target("avx2,fma"))) void convolve8(const Job &job) { all_groups<8, 6, 1>(job); }
#endif

} // namespace

int ink_widest_vector(void) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("fma") && __builtin_cpu_supports("avx2"))
    return __builtin_cpu_supports("avx512f") ? 16 : 8;
#endif
  return 4;
}

void ink_convolve([[maybe_unused]] int vector, ink_conv_shape shape, const float *input, const int32_t *windows,
                  const float *weights, const float *bias, float *output) {
  const Job job{shape, input, windows, weights, bias, output};
#ifdef __x86_64__
  if (vector == 16)
    return convolve16(job);
  if (vector == 8)
    return convolve8(job);
#endif
  all_groups<4, 3, 1>(job);
}
