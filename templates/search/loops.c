/* The vector loops. Each runs over a whole batch with no branch, which compilers turn into vector
 * instructions at -O2. */

//@if interleaved
/* To fill a vector with bytes, gcc works on four vectors of hashes at once. That hides the round's
 * latency, and so does unrolling. */
//@else
/* This round is long, so the bytes are widened first: gcc would copy it four times to fill a vector
 * with them. */
//@end
static ST2C_INLINE void step_batch(uint32_t *restrict to, const uint32_t *restrict from,
                                   const uint8_t *restrict bytes)
{
    //@if interleaved
    for (size_t i = 0; i < BATCH; i++)
        to[i] = $step(from[i], bytes[i]);
    //@else
    for (size_t i = 0; i < BATCH; i++)
        to[i] = bytes[i];
    for (size_t i = 0; i < BATCH; i++)
        to[i] = $step(from[i], to[i]);
    //@end
}
//@if sieved

/* Says which hashes pass the sieve with some letter, and returns how many do. */
static ST2C_INLINE uint32_t sieve_batch(uint8_t *restrict passes, const uint32_t *restrict hashes,
                                        const uint8_t *letters, size_t count, uint32_t target)
{
    const uint32_t start = sieve_start(target);
    uint32_t least[BATCH], passed = 0;
    for (size_t i = 0; i < BATCH; i++)
        least[i] = UINT32_MAX;
    for (size_t letter = 0; letter < count; letter++) {
        const uint32_t byte = letters[letter];
        //@if unrolled
        ST2C_UNROLLED
        //@end
        for (size_t i = 0; i < BATCH; i++) {
            const uint32_t distance = sieve_step(hashes[i], byte) - start;
            least[i] = distance < least[i] ? distance : least[i];
        }
    }
    for (size_t i = 0; i < BATCH; i++) {
        passes[i] = least[i] <= $span;
        passed += passes[i];
    }
    return passed;
}
//@end
//@if prefilters

static ST2C_INLINE bool prefilter_letters(uint8_t *restrict passes, const uint32_t *restrict hashes,
                                          const uint8_t *letters, size_t count, uint32_t target)
{
    //@if sieved
    const uint32_t passed = sieve_batch(passes, hashes, letters, count, target);
    if (passed < BATCH / 8)
        return passed > 0;
    //@end
    /* Matches are counted, not flagged: newer clang would set a flag by a slow masked store. */
    uint32_t found[BATCH] = {0}, any = 0;
    for (size_t letter = 0; letter < count; letter++) {
        const uint32_t byte = letters[letter];
        //@if unrolled
        ST2C_UNROLLED
        //@end
        for (size_t i = 0; i < BATCH; i++)
            found[i] += $step(hashes[i], byte) == target;
    }
    for (size_t i = 0; i < BATCH; i++) {
        passes[i] = found[i] != 0;
        any |= found[i];
    }
    return any != 0;
}
//@end

/* The loops, compiled for one instruction set with these attributes. */
//@if prefilters
#define DEFINE_LOOPS(name, instructions, ...)                                                 \
    static __VA_ARGS__ void step_##name(uint32_t *restrict to, const uint32_t *restrict from, \
                                        const uint8_t *restrict bytes)                        \
    {                                                                                         \
        step_batch(to, from, bytes);                                                          \
    }                                                                                         \
    static __VA_ARGS__ bool prefilter_##name(                                                 \
        uint8_t *restrict passes, const uint32_t *restrict hashes, const uint8_t *letters,    \
        size_t count, uint32_t target)                                                        \
    {                                                                                         \
        return prefilter_letters(passes, hashes, letters, count, target);                     \
    }                                                                                         \
    static const Loops loops_##name = {instructions, step_##name, prefilter_##name}
//@else
#define DEFINE_LOOPS(name, instructions, ...)                                                 \
    static __VA_ARGS__ void step_##name(uint32_t *restrict to, const uint32_t *restrict from, \
                                        const uint8_t *restrict bytes)                        \
    {                                                                                         \
        step_batch(to, from, bytes);                                                          \
    }                                                                                         \
    static const Loops loops_##name = {instructions, step_##name, NULL}
//@end

//@if vectorised
DEFINE_LOOPS(portable, ISA_PORTABLE, ST2C_VECTOR_LOOPS ST2C_FLATTEN);
DEFINE_LOOPS(avx2, ISA_AVX2, ST2C_VECTOR_LOOPS ST2C_FLATTEN ST2C_AVX2);
DEFINE_LOOPS(avx512, ISA_AVX512, ST2C_VECTOR_LOOPS ST2C_FLATTEN ST2C_AVX512);
//@else
/* This round is too long to be copied into each. */
DEFINE_LOOPS(portable, ISA_PORTABLE, );
//@end
