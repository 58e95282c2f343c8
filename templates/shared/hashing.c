//@ The part of a program or a header that is the user's own, with its fast paths.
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
//@if has_long

#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffffffff
//@write loop_runtime

//@write long_input
#endif
//@end
