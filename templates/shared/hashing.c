//@ The part of a program or a header that is the user's own, with its fast paths.
//@ A step with a table is written up to three times, and the target chooses one: the table, the
//@ conditional xors, or the translation. Any other step is the translation alone.
//@if tabled

#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffff
/* The round is linear over xor, so st2c has made it into look-ups. table[i] is what the round gives
 * for the hash 0 and the byte i. */
//@write table
//@end
//@if computed
#elif SIZE_MAX <= 0xffff
/* A 16-bit target has no table. An entry is that for 0, with one xor for each bit of its index. */
//@write computed_table
//@end
//@if tabled
#else
/* The arithmetic that the look-ups come from, for code that must be small. */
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
