// Direct convolution with channels innermost. A block of pixels by channels
// stays in registers over the whole window, so nearly every instruction is a
// multiply-add. One template is compiled for each width of vector and kind of word.
#include "kernel.h"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#define UNROLL _Pragma("GCC unroll 16")
#define AVX2 __attribute__((target("avx2,fma")))
#define AVX512 __attribute__((target("avx512f,fma")))
#define VNNI __attribute__((target("avx512f,avx512vnni,fma")))
#define KERNEL __attribute__((flatten))

namespace {

struct Job {
  ink_conv_shape shape;
  const void *input;
  const int32_t *windows;
  const void *weights;
  const float *bias;
  float *output;
  const float *scales = nullptr;
  float level = 0;
};

// Floats and Pairs say how a vector of sums grows by weights times one word, and how it ends as floats.
template <int Lanes> struct Floats {
  static constexpr int lanes = Lanes;
  typedef float Word;
  typedef float Vector __attribute__((vector_size(4 * Lanes), aligned(4), may_alias));
  typedef Vector Result;
  static void add(Vector &sum, const Vector &weights, Word word) { sum += weights * word; }
  static void finish(Result &out, const Vector &sum, const Job &, int) { out += sum; }
};

template <int Lanes> struct Pairs {
  static constexpr int lanes = Lanes;
  typedef int32_t Word __attribute__((may_alias));
  typedef int32_t Vector __attribute__((vector_size(4 * Lanes), aligned(2), may_alias));
  typedef typename Floats<Lanes>::Vector Result;
  static void finish(Result &out, const Vector &sum, const Job &job, int channel) {
    out += __builtin_convertvector(sum, Result) * (*(const Result *)(job.scales + channel) * job.level);
  }
};

template <class Sums, int Pixels, int Groups> void block(const Job &job, int pixel, int group) {
  typedef typename Sums::Word Word;
  typedef typename Sums::Vector Vector;
  typedef typename Sums::Result Result;
  constexpr int per_group = INK_GROUP / Sums::lanes, vectors = Groups * per_group;
  const ink_conv_shape s = job.shape;
  const long group_pitch = long(s.rows) * s.run * INK_GROUP;

  Vector sums[Pixels][vectors];
  UNROLL for (int p = 0; p < Pixels; p++) {
    UNROLL for (int v = 0; v < vectors; v++) sums[p][v] = Vector{};
  }
  const Word *weights = (const Word *)job.weights + group * group_pitch;
  for (int row = 0; row < s.rows; row++) {
    const Word *runs[Pixels];
    UNROLL for (int p = 0; p < Pixels; p++) runs[p] = (const Word *)job.input + job.windows[pixel + p] + row * s.row_pitch;
    for (long i = 0; i < s.run; i++, weights += INK_GROUP) {
      Vector w[vectors];
      UNROLL for (int v = 0; v < vectors; v++) w[v] = ((const Vector *)(weights + v / per_group * group_pitch))[v % per_group];
      UNROLL for (int p = 0; p < Pixels; p++) {
        UNROLL for (int v = 0; v < vectors; v++) Sums::add(sums[p][v], w[v], runs[p][i]);
      }
    }
  }
  const Result floor = Result{} + (s.relu ? 0.0f : -__builtin_inff());
  UNROLL for (int p = 0; p < Pixels; p++) {
    UNROLL for (int v = 0; v < vectors; v++) {
      const int channel = group * INK_GROUP + v * Sums::lanes;
      Result result = *(const Result *)(job.bias + channel);
      Sums::finish(result, sums[p][v], job, channel);
      *(Result *)(job.output + long(pixel + p) * s.groups * INK_GROUP + channel) = result > floor ? result : floor;
    }
  }
}

// The nets' maps are 24, 12, 6 and 3 pixels a side, so blocks of 3, 6 and 9 leave little over.
template <class Sums, int Pixels, int Groups> void all_pixels(const Job &job, int group) {
  int pixel = 0;
  for (; pixel + Pixels <= job.shape.pixels; pixel += Pixels)
    block<Sums, Pixels, Groups>(job, pixel, group);
  for (; pixel + 3 <= job.shape.pixels; pixel += 3)
    block<Sums, 3, Groups>(job, pixel, group);
  for (; pixel < job.shape.pixels; pixel++)
    block<Sums, 1, Groups>(job, pixel, group);
}

template <class Sums, int Pixels, int Groups> void all_groups(const Job &job, int group = 0) {
  for (; group + Groups <= job.shape.groups; group += Groups)
    all_pixels<Sums, Pixels, Groups>(job, group);
  if constexpr (Groups > 1)
    all_groups<Sums, Pixels, Groups - 1>(job, group);
}

#ifdef __x86_64__
struct Pairs16 : Pairs<16> {
  VNNI static void add(Vector &sum, const Vector &weights, Word word) {
    sum = (Vector)_mm512_dpwssd_epi32((__m512i)sum, (__m512i)weights, _mm512_set1_epi32(word));
  }
};

struct Pairs8 : Pairs<8> {
  AVX2 static void add(Vector &sum, const Vector &weights, Word word) {
    sum += (Vector)_mm256_madd_epi16((__m256i)weights, _mm256_set1_epi32(word));
  }
};

KERNEL AVX512 void floats16(const Job &job) { all_groups<Floats<16>, 9, 3>(job); }
KERNEL AVX2 void floats8(const Job &job) { all_groups<Floats<8>, 6, 1>(job); }
KERNEL VNNI void pairs16(const Job &job) { all_groups<Pairs16, 9, 3>(job); }
KERNEL AVX2 void pairs8(const Job &job) { all_groups<Pairs8, 6, 1>(job); }

AVX2 float round8(const float *input, int rows, int length, int16_t *output, int output_pitch) {
  __m256 largest = _mm256_set1_ps(1e-20f);
  for (long i = 0; i < long(rows) * length; i += INK_GROUP) {
    const __m256 a = _mm256_loadu_ps(input + i), b = _mm256_loadu_ps(input + i + 8);
    largest = _mm256_max_ps(largest, _mm256_max_ps(_mm256_max_ps(a, b), -_mm256_min_ps(a, b)));
  }
  float level = 0;
  for (int lane = 0; lane < 8; lane++)
    level = largest[lane] > level ? largest[lane] : level;
  level /= INK_LEVELS;
  const float per_level = 1 / level;
  for (int row = 0; row < rows; row++, input += length, output += output_pitch) {
    for (int i = 0; i < length; i += INK_GROUP) {
      const __m256i a = _mm256_cvtps_epi32(_mm256_loadu_ps(input + i) * per_level);
      const __m256i b = _mm256_cvtps_epi32(_mm256_loadu_ps(input + i + 8) * per_level);
      _mm256_storeu_si256((__m256i *)(output + i), _mm256_permute4x64_epi64(_mm256_packs_epi32(a, b), 0xd8));
    }
  }
  return level;
}
#endif

KERNEL void floats4(const Job &job) { all_groups<Floats<4>, 3, 1>(job); }

} // namespace

#ifdef __x86_64__

int ink_widest_vector(void) {
  if (__builtin_cpu_supports("fma") && __builtin_cpu_supports("avx2"))
    return __builtin_cpu_supports("avx512f") ? 16 : 8;
  return 4;
}

void ink_convolve(int vector, ink_conv_shape shape, const float *input, const int32_t *windows, const float *weights,
                  const float *bias, float *output) {
  (vector == 16 ? floats16 : vector == 8 ? floats8 : floats4)({shape, input, windows, weights, bias, output});
}

float ink_round(const float *input, int rows, int length, int16_t *output, int output_pitch) {
  return round8(input, rows, length, output, output_pitch);
}

void ink_convolve_pairs(int vector, ink_conv_shape shape, const int16_t *input, float level, const int32_t *windows,
                        const int16_t *weights, const float *scales, const float *bias, float *output) {
  const bool widest = vector == 16 && __builtin_cpu_supports("avx512vnni");
  (widest ? pairs16 : pairs8)({shape, input, windows, weights, bias, output, scales, level});
}

#else

int ink_widest_vector(void) { return 4; }

void ink_convolve(int, ink_conv_shape shape, const float *input, const int32_t *windows, const float *weights,
                  const float *bias, float *output) {
  floats4({shape, input, windows, weights, bias, output});
}

float ink_round(const float *, int, int, int16_t *, int) { __builtin_trap(); }

void ink_convolve_pairs(int, ink_conv_shape, const int16_t *, float, const int32_t *, const int16_t *, const float *,
                        const float *, float *) {
  __builtin_trap();
}

#endif
