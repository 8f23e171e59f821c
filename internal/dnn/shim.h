#ifndef INKDOKU_DNN_H
#define INKDOKU_DNN_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct ink_net ink_net;

// Each call returns NULL, or an error message that the caller frees.

char *ink_net_load(const char *onnx, size_t size, ink_net **net);

// ink_net_forward runs one picture of side x side. *output holds *count values until the net's next call.
char *ink_net_forward(ink_net *net, const float *input, int side, const float **output, size_t *count);

void ink_net_free(ink_net *net);

#ifdef __cplusplus
}
#endif

#endif
