//@ --emit=program
//@write banner
#define _FILE_OFFSET_BITS 64 //@if round
//@include shared/translated.c
//@if blocks
//@include shared/blocks.c
//@end

//@if round
//@include program/round_driver.c
//@else
//@include program/log_driver.c
//@end
//@if trace

//@include program/trace.c
//@end
