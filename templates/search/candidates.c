/* A job: hashes its stems in order, then tries the tail on each block of them. */

typedef struct {
    uint32_t blocks[2][BLOCK];
} Spare;

/* Follows each hash of a block with the same text. Returns where the results are. */
static inline const uint32_t *feed_block(const uint32_t *hashes, Piece text, Spare *spare)
{
    for (size_t i = 0; i < text.size; i++) {
        uint32_t *next = spare->blocks[hashes == spare->blocks[0]];
        loops.step(next, hashes, repeated[text.bytes[i]]);
        hashes = next;
    }
    return hashes;
}

/* Follows one hash with each of up to a block of choices. A long one would keep the others waiting,
 * so it is hashed by itself. */
static void spread_block(uint32_t *to, uint32_t hash, const Position *position, uint32_t first,
                         uint32_t count)
{
    enum { LONG = 32 };
    Byte bytes[LONG][BLOCK];
    uint32_t hashes[LONG + 1][BLOCK], sizes[BLOCK], longest = 0;
    memset(bytes, 0, (position->longest < LONG ? position->longest : LONG) * sizeof bytes[0]);
    for (uint32_t i = 0; i < BLOCK; i++)
        hashes[0][i] = hash;
    for (uint32_t i = 0; i < count; i++) {
        const Piece choice = choice_of(position, first + i);
        sizes[i] = choice.size > LONG ? 0 : (uint32_t)choice.size;
        longest = sizes[i] > longest ? sizes[i] : longest;
        if (choice.size > LONG)
            hashes[0][i] = hash_piece(hash, choice);
        for (uint32_t byte = 0; byte < sizes[i]; byte++)
            bytes[byte][i] = choice.bytes[byte];
    }
    for (uint32_t byte = 0; byte < longest; byte++)
        loops.step(hashes[byte + 1], hashes[byte], bytes[byte]);
    for (uint32_t i = 0; i < count; i++)
        to[i] = hashes[sizes[i]][i];
}

static void spread(uint32_t *to, uint32_t hash, const Position *position, uint32_t first,
                   uint32_t count)
{
    for (uint32_t done = 0; done < count; done += BLOCK)
        spread_block(to + done, hash, position, first + done,
                     count - done < BLOCK ? count - done : BLOCK);
}

/* Follows each hash with each choice, in order. The vectors hold whichever fills them better. */
static void extend(uint32_t *to, const uint32_t *from, uint32_t count, const Position *position)
{
    const size_t choices = position->count;
    if (count < BLOCK / 4 && count < choices) {
        for (size_t i = 0; i < count; i++)
            spread(to + i * choices, from[i], position, 0, position->count);
        return;
    }
    Spare spare;
    for (size_t first = 0; first < count; first += BLOCK) {
        const size_t size = count - first < BLOCK ? count - first : BLOCK;
        for (uint32_t choice = 0; choice < choices; choice++) {
            const uint32_t *hashes = feed_block(from + first, choice_of(position, choice), &spare);
            for (size_t i = 0; i < size; i++)
                to[(first + i) * choices + choice] = hashes[i];
        }
    }
}

/* The tail's choices that may give one stem a match. */
typedef struct {
    uint32_t first, end;
} Suspects;

static inline Piece tail_piece(uint32_t position, uint32_t choice)
{
    return choice_of(row.positions[position], position == row.tail ? choice : 0);
}

static bool try_choice(Suspects *suspects, const uint32_t *hashes, uint32_t choice)
{
    Spare spare;
    uint8_t hits[BLOCK];
    bool has_suspect = false;
    for (uint32_t at = row.tail; at < row.ending; at++)
        hashes = feed_block(hashes, tail_piece(at, choice), &spare);
    for (uint32_t i = loops.filter(hits, hashes); i-- > 0;) {
        Suspects *stem = &suspects[hits[i]];
        if (find_entry(hashes[hits[i]], 0) != 0) {
            *stem = (Suspects){stem->end > 0 ? stem->first : choice, choice + 1};
            has_suspect = true;
        }
    }
    return has_suspect;
}

/* True if there is one entry to reach, and the tail is one byte. */
static bool is_one_letter_away(void)
{
    size_t size = 0;
    for (uint32_t at = row.tail; at < row.ending; at++)
        size += row.positions[at]->longest;
    return size == 1 && table.count == 1;
}

/* False if no stem of the block has a suspect. */
static bool try_tail(Suspects *suspects, const uint32_t *hashes)
{
    const uint32_t choices = (uint32_t)combinations(row.tail, row.ending);
    uint8_t hits[BLOCK];
    bool has_suspect = false;
    if (!is_one_letter_away()) {
        for (uint32_t choice = 0; choice < choices; choice++)
            has_suspect = try_choice(suspects, hashes, choice) || has_suspect;
        return has_suspect;
    }
    loops.try_letters(hits, hashes, (Piece){row.positions[row.tail]->bytes, choices},
                      table.starts[0]);
    has_suspect = memchr(hits, 1, BLOCK) != NULL;
    for (size_t i = 0; has_suspect && i < BLOCK; i++)
        suspects[i].end = hits[i] ? choices : 0;
    return has_suspect;
}

/* Goes through one stem's suspects in order. False if the job need look no further. */
static bool add_matches(Worker *worker, uint32_t stem, uint32_t stem_hash, Suspects suspects)
{
    for (uint32_t choice = suspects.first; choice < suspects.end; choice++) {
        uint32_t hash = stem_hash;
        for (uint32_t at = row.tail; at < row.ending; at++)
            hash = hash_piece(hash, tail_piece(at, choice));
        for (uint32_t link = 0; (link = find_entry(hash, link)) != 0;)
            if (!add_match(worker, (Match){stem, choice, link - 1}))
                return false;
    }
    return true;
}

static void do_job(Worker *worker)
{
    uint32_t count = worker->range, *stems = worker->hashes[0];
    spread(stems, worker->hash, row.positions[jobs.split], worker->choices[jobs.split], count);
    for (uint32_t at = jobs.split + 1; at < row.tail; count *= row.positions[at++]->count) {
        uint32_t *next = worker->hashes[stems == worker->hashes[0]];
        extend(next, stems, count, row.positions[at]);
        stems = next;
    }
    Suspects suspects[BLOCK] = {{0, 0}};
    for (uint32_t first = 0; first < count; first += BLOCK) {
        if (!try_tail(suspects, stems + first))
            continue;
        for (uint32_t i = 0; i < BLOCK && first + i < count; i++)
            if (suspects[i].end > 0 &&
                !add_matches(worker, first + i, stems[first + i], suspects[i]))
                return;
        memset(suspects, 0, sizeof suspects);
    }
}
