//@ gen/analysis/sieve.c works this out.
/* A sieve for the last letter. The round's final steps change a value only in limited ways, so it
 * can give the target only if sieve_step - sieve_start is at most $span. That is cheaper to test.
 */

//@write sieve

//@write sieve_start

/* False if no letter can take any of these hashes to the target. */
static ST2C_INLINE bool passes_sieve(const uint32_t *hashes, size_t width)
{
    const uint32_t start = sieve_start(query.target), letters = query.letters;
    uint32_t least[MAX_WIDTH], passed = 0;
    for (size_t i = 0; i < width; i++)
        least[i] = UINT32_MAX;
    for (size_t letter = 0; letter < letters; letter++) {
        const uint32_t byte = query.alphabet[letter];
        for (size_t i = 0; i < width; i++) {
            const uint32_t distance = sieve_step(hashes[i], byte) - start;
            least[i] = distance < least[i] ? distance : least[i];
        }
    }
    for (size_t i = 0; i < width; i++)
        passed |= least[i] <= $span;
    return passed != 0;
}
