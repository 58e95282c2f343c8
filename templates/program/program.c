//@ --emit=program
//@write banner
//@if round
#define _FILE_OFFSET_BITS 64
#include "st2c_driver.h" //@if include
//@end
//@include shared/translated.c

//@if round
//@include program/round.c
//@else
//@include program/log.c
//@end
//@if trace

//@include program/trace.c
//@end
//@if round

/* The rest is the same for every round. */
//@if embed

//@paste st2c_driver.c
//@else
#include "st2c_driver.c"
//@end
//@end
