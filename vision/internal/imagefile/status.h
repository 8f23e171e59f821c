#ifndef INKDOKU_STATUS_H
#define INKDOKU_STATUS_H

// How a call into one of the C libraries ended.
typedef enum { INK_OK, INK_DAMAGED, INK_CUT_SHORT, INK_UNSUPPORTED, INK_TOO_COSTLY } ink_status;

#endif
