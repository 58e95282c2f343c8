//@ The part of a program or a header that is the user's own, with its fast paths.
//@if tabled

#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffff
/* The round is linear over xor, so st2c has made it into look-ups. table[i] is what the round gives
 * for the hash 0 and the byte i. */
//@write table
//@if computed
//@if translated
#elif SIZE_MAX <= 0xffff
//@else
#else
//@end
/* Small machines have no table. An entry is that for 0, with one xor for each bit of its index. */
//@write computed_table
//@end
//@if translated
#else
/* The arithmetic that the tables come from, for small machines on which it is the shortest code. */
//@end
//@end
//@if translated
//@write runtime
//@if trace

//@include program/trace.h
//@end

//@write program
//@end
#endif //@if tabled
//@if has_long

#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffffffff
//@write loop_runtime

//@write long_input
#endif
//@end
