/* A job. Its inner loops run a constant `width` times with no branch, which compilers turn into
 * vector instructions at -O2. */

/* Follows each hash with each letter, in order. A row may spill into the next, which rewrites it.
 */
static ST2C_INLINE void extend(uint32_t *restrict to, const uint32_t *restrict from, uint32_t count,
                               size_t width)
{
    const size_t letters = query.letters;
    for (size_t row = 0; row < count; row++, to += letters) {
        const uint32_t hash = from[row];
        for (size_t first = 0; first < letters; first += width) {
            uint32_t next[MAX_WIDTH];
            for (size_t i = 0; i < width; i++)
                next[i] = quick_step(hash, query.alphabet[first + i]);
            memcpy(to + first, next, width * sizeof next[0]);
        }
    }
}

static ST2C_INLINE void run_job(Worker *worker, size_t width)
{
    uint32_t count = 1;
    for (uint32_t done = 0; done < shape.middle; done++, count *= query.letters)
        extend(worker->hashes[(done + 1) % 2], worker->hashes[done % 2], count, width);
    find_endings(worker, worker->hashes[shape.middle % 2], count, width);
}

static void run_job_portable(Worker *worker)
{
    run_job(worker, 4);
}

static ST2C_AVX2 void run_job_avx2(Worker *worker)
{
    run_job(worker, 8);
}

static ST2C_AVX512 void run_job_avx512(Worker *worker)
{
    run_job(worker, 16);
}
