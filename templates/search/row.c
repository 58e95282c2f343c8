/* The current row: that of the mask, or of one length. Counts of candidates are doubles, since they
 * may pass 64 bits. */

static struct {
    const Position *positions[MAX_POSITIONS];
    uint32_t count;
    uint32_t length;       /* in letters */
    uint32_t tail, ending; /* where they start; in the tail, only the first position varies */
} row;

static void set_row(uint32_t length)
{
    row.length = length;
    row.count = 0;
    row.positions[row.count++] = &pattern.prefix;
    for (uint32_t i = 0; i < (query.mask ? pattern.mask_size : length); i++)
        row.positions[row.count++] = query.mask ? pattern.mask[i] : &pattern.letters;
    row.positions[row.count++] = &pattern.suffix;
}

static double combinations(uint32_t from, uint32_t to)
{
    double product = 1;
    for (uint32_t i = from; i < to; i++)
        product *= row.positions[i]->count;
    return product;
}

/* How many candidates come before those that start with these choices. */
static double rank_of(const uint32_t *choices, uint32_t count)
{
    double rank = 0;
    for (uint32_t i = 0; i < row.count; i++)
        rank = rank * row.positions[i]->count + (i < count ? choices[i] : 0);
    return rank;
}

/* Sets those choices to the `index`th of their combinations, and returns what is left of it. */
static uint32_t unrank(uint32_t *choices, uint32_t from, uint32_t to, uint32_t index)
{
    for (uint32_t i = to; i-- > from; index /= row.positions[i]->count)
        choices[i] = index % row.positions[i]->count;
    return index;
}

static uint32_t hash_piece(uint32_t hash, Piece piece)
{
    for (size_t i = 0; i < piece.size; i++)
        hash = $step(hash, piece.bytes[i]);
    return hash;
}

/* Hashes a position's choice. False if the round faults on it. */
static bool hash_choice(uint32_t *hash, uint32_t position, uint32_t choice)
{
    const Piece piece = choice_of(row.positions[position], choice);
    //@if faults
    st2c_fault fault = {0, 0};
    for (size_t i = 0; i < piece.size; i++)
        *hash = hash_step(*hash, piece.bytes[i], &fault);
    return fault.line == 0;
    //@else
    for (size_t i = 0; i < piece.size; i++)
        *hash = hash_step(*hash, piece.bytes[i]);
    return true;
    //@end
}
