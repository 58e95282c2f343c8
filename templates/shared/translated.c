//@ The part of every generated C file that is the user's program, and what it needs above it.
//@if include
#include "st2c_runtime.h"
//@else
#include <stdint.h> //@if standalone
//@end
//@if tabled

#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffff
/* The round is linear over xor, so st2c has made it into look-ups. table[i] is what the round gives
 * for the hash 0 and the byte i. The arithmetic that it comes from follows, for small machines. */
//@write table
#else
//@end
//@write runtime
//@if trace

//@include program/trace.h
//@end

//@write program
#endif //@if tabled
//@if blocks
//@include shared/blocks.c
//@end
//@if folds
//@include shared/fold.c
//@end
