/* Endings, for a round that cannot be run backwards: the last letter is tried on a vector of
 * hashes at a time. What depends on the hash alone is then computed once for all the letters. */

static uint32_t prepare_endings(uint32_t length)
{
    return length > 0 ? 1 : 0;
}

/* False if the job need look no further. */
static bool add_endings(Worker *worker, uint32_t middle, uint32_t hash)
{
    for (uint32_t letter = 0; letter < query.letters; letter++)
        if (quick_step(hash, query.alphabet[letter]) == query.target &&
            !add_match(worker, middle, letter))
            return false;
    return true;
}

static ST2C_INLINE void find_endings(Worker *worker, const uint32_t *hashes, uint32_t count,
                                     size_t width)
{
    const uint32_t target = query.target, letters = query.letters;
    if (shape.ending == 0) {
        if (hashes[0] == target)
            add_match(worker, 0, 0);
        return;
    }
    for (size_t first = 0; first < count; first += width) {
        //@if sieve
        if (!passes_sieve(hashes + first, width))
            continue;
        //@end
        uint32_t hits[MAX_WIDTH] = {0}, any = 0;
        for (size_t letter = 0; letter < letters; letter++) {
            const uint32_t byte = query.alphabet[letter];
            for (size_t i = 0; i < width; i++)
                hits[i] |= quick_step(hashes[first + i], byte) == target ? UINT32_MAX : 0;
        }
        for (size_t i = 0; i < width; i++)
            any |= hits[i];
        for (size_t i = first; any && i < first + width && i < count; i++)
            if (!add_endings(worker, (uint32_t)i, hashes[i]))
                return;
    }
}
