/* The vector loops. Each runs over a whole block with no branch, which compilers turn into vector
 * instructions at -O2. */

//@if interleaved
/* To fill a vector with these, a compiler works on four vectors of hashes at once. That hides the
 * round's latency, and so does unrolling. */
typedef uint8_t Byte;
//@else
typedef uint32_t Byte;
//@end

static Byte repeated[256][BLOCK]; /* a block of each byte */

static ST2C_INLINE void step_block(uint32_t *restrict to, const uint32_t *restrict from,
                                   const Byte *restrict bytes)
{
    for (size_t i = 0; i < BLOCK; i++)
        to[i] = $step(from[i], bytes[i]);
}

/* Lists the places of the hashes that the table may hold, and returns how many they are. */
static ST2C_INLINE uint32_t filter_block(uint8_t *restrict hits, const uint32_t *restrict hashes)
{
    const Bucket *buckets = table.buckets;
    const uint32_t shift = table.shift;
    uint32_t slots[BLOCK], marks[BLOCK], count = 0;
    for (size_t i = 0; i < BLOCK; i++) {
        slots[i] = scrambled(hashes[i]) >> shift;
        marks[i] = marks_of(hashes[i]);
    }
    ST2C_UNROLLED
    for (size_t i = 0; i < BLOCK; i++)
        if (ST2C_RARELY((marks[i] & ~buckets[slots[i]].marks) == 0))
            hits[count++] = (uint8_t)i;
    return count;
}

//@if sieve
/* Marks the hashes that pass the sieve with some letter, and returns how many do. */
static ST2C_INLINE uint32_t sieve_letters(uint8_t *restrict hits, const uint32_t *restrict hashes,
                                          Piece letters, uint32_t target)
{
    const uint32_t start = sieve_start(target);
    uint32_t least[BLOCK], passed = 0;
    for (size_t i = 0; i < BLOCK; i++)
        least[i] = UINT32_MAX;
    for (size_t letter = 0; letter < letters.size; letter++) {
        const uint32_t byte = letters.bytes[letter];
        //@if unrolled
        ST2C_UNROLLED
        //@end
        for (size_t i = 0; i < BLOCK; i++) {
            const uint32_t distance = sieve_step(hashes[i], byte) - start;
            least[i] = distance < least[i] ? distance : least[i];
        }
    }
    for (size_t i = 0; i < BLOCK; i++)
        passed += hits[i] = least[i] <= $span;
    return passed;
}

//@end
/* The commonest case in one loop: marks the hashes from which some letter may give the target. */
static ST2C_INLINE void try_letters(uint8_t *restrict hits, const uint32_t *restrict hashes,
                                    Piece letters, uint32_t target)
{
    //@if sieve
    if (sieve_letters(hits, hashes, letters, target) < BLOCK / 8)
        return;
    //@end
    uint32_t found[BLOCK] = {0};
    for (size_t letter = 0; letter < letters.size; letter++) {
        const uint32_t byte = letters.bytes[letter];
        //@if unrolled
        ST2C_UNROLLED
        for (size_t i = 0; i < BLOCK; i++)
            found[i] |= $step(hashes[i], byte) == target ? UINT32_MAX : 0;
        //@else
        for (size_t i = 0; i < BLOCK; i++)
            found[i] |= $step(hashes[i], repeated[byte][i]) == target ? UINT32_MAX : 0;
        //@end
    }
    for (size_t i = 0; i < BLOCK; i++)
        hits[i] = found[i] != 0;
}

typedef struct {
    void (*step)(uint32_t *restrict, const uint32_t *restrict, const Byte *restrict);
    uint32_t (*filter)(uint8_t *restrict, const uint32_t *restrict);
    void (*try_letters)(uint8_t *restrict, const uint32_t *restrict, Piece, uint32_t);
} Loops;

/* The three loops, compiled for one kind of processor with these attributes. */
#define DEFINE_LOOPS(kind, ...)                                                                  \
    static __VA_ARGS__ void step_##kind(uint32_t *restrict to, const uint32_t *restrict from,    \
                                        const Byte *restrict bytes)                              \
    {                                                                                            \
        step_block(to, from, bytes);                                                             \
    }                                                                                            \
    static __VA_ARGS__ uint32_t filter_##kind(uint8_t *restrict hits,                            \
                                              const uint32_t *restrict hashes)                   \
    {                                                                                            \
        return filter_block(hits, hashes);                                                       \
    }                                                                                            \
    static __VA_ARGS__ void letters_##kind(                                                      \
        uint8_t *restrict hits, const uint32_t *restrict hashes, Piece letters, uint32_t target) \
    {                                                                                            \
        try_letters(hits, hashes, letters, target);                                              \
    }                                                                                            \
    static const Loops loops_##kind = {step_##kind, filter_##kind, letters_##kind}

//@if vectorised
DEFINE_LOOPS(portable, ST2C_VECTORISED ST2C_FLATTEN);
DEFINE_LOOPS(avx2, ST2C_VECTORISED ST2C_FLATTEN ST2C_AVX2);
DEFINE_LOOPS(avx512, ST2C_VECTORISED ST2C_FLATTEN ST2C_AVX512);
//@else
/* This round is too long to be copied into each. */
DEFINE_LOOPS(portable, );
//@end

static Loops loops;

static void pick_vectors(void)
{
    //@if vectorised
    loops = ST2C_PICK(loops);
    //@else
    loops = loops_portable;
    //@end
    for (size_t byte = 0; byte < 256; byte++)
        for (size_t i = 0; i < BLOCK; i++)
            repeated[byte][i] = (Byte)byte;
}
