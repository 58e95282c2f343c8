/* The pattern: sets, masks and words, each as the choices of a position. */

typedef struct {
    uint8_t *bytes;   /* the choices, end to end */
    uint32_t *starts; /* of each choice, and then the end of the last */
    uint32_t count, shortest, longest;
} Position;

static struct {
    Position prefix, suffix, letters, words;
    Position parts[MAX_POSITIONS]; /* the mask's other classes and its fixed texts */
    const Position *mask[MAX_POSITIONS];
    uint32_t mask_size;
} pattern;

static inline Piece choice_of(const Position *position, uint32_t index)
{
    const uint32_t start = position->starts[index];
    return (Piece){position->bytes + start, position->starts[index + 1] - start};
}

/* With room for that many choices, whose bytes will be put in `bytes`. */
static Position new_position(uint8_t *bytes, size_t count)
{
    Position position = {.starts = resize(NULL, (count + 1) * sizeof(uint32_t))};
    position.bytes = bytes;
    position.starts[0] = 0;
    return position;
}

static void add_choice(Position *position, Piece choice)
{
    const uint32_t start = position->starts[position->count], size = (uint32_t)choice.size;
    memmove(position->bytes + start, choice.bytes, size);
    if (position->count == 0 || size < position->shortest)
        position->shortest = size;
    if (size > position->longest)
        position->longest = size;
    position->starts[++position->count] = start + size;
}

static Position fixed_text(Piece text)
{
    Position position = new_position(resize(NULL, text.size), 1);
    add_choice(&position, text);
    return position;
}

/* With room for the letters that a text of this size can name. */
static Position new_set(size_t size)
{
    return new_position(resize(NULL, size + 128), size + 128);
}

static void add_letter(Position *set, Piece letter)
{
    for (uint32_t i = 0; i < set->count; i++)
        if (choice_of(set, i).size == letter.size &&
            memcmp(choice_of(set, i).bytes, letter.bytes, letter.size) == 0)
            return;
    add_choice(set, letter);
}

static void add_range(Position *set, uint8_t first, uint8_t last)
{
    for (uint8_t letter = first; letter <= last; letter++)
        add_letter(set, (Piece){&letter, 1});
}

/* `name` points at the ? of a class, in the `text` of an option. */
static void add_class(Position *set, const uint8_t *name, const char *text)
{
    static const char *const classes[] = {/* each a name, then the two ends of each range */
                                          "laz",   "uAZ",       "d09", "h09af",
                                          "H09AF", "s /:@[`{~", "???", "aazAZ09 /:@[`{~"};
    for (size_t i = 0; i < sizeof classes / sizeof classes[0]; i++) {
        if (classes[i][0] != (char)name[1])
            continue;
        for (const char *range = classes[i] + 1; *range; range += 2)
            add_range(set, (uint8_t)range[0], (uint8_t)range[1]);
        return;
    }
    if (name[1] == '\0')
        fail(WRONG_USAGE, "a ? ends", text, "a question mark itself is written twice");
    char message[] = "unknown class ?. in";
    if (name[1] >= ' ' && name[1] <= '~')
        *strchr(message, '.') = (char)name[1];
    fail(WRONG_USAGE, message, text, "see --help");
}

/* A byte, with those that continue it in UTF-8. */
static Piece first_character(const uint8_t *text)
{
    const size_t most = *text >= 0xF0 ? 4 : *text >= 0xE0 ? 3 : *text >= 0xC2 ? 2 : 1;
    size_t size = 1;
    while (size < most && (text[size] & 0xC0) == 0x80)
        size++;
    return (Piece){text, size};
}

/* A - makes a range only between two plain characters. */
static void parse_charset(Position *set, const char *text)
{
    *set = new_set(strlen(text));
    for (const uint8_t *next = (const uint8_t *)text; *next;) {
        const Piece letter = first_character(next);
        const uint8_t *after = next + letter.size;
        if (*next == '?') {
            add_class(set, next, text);
            next += 2;
        } else if (after[0] == '-' && after[1] != '\0' && after[1] != '?') {
            if (*next > 0x7F || after[1] > 0x7F)
                fail(WRONG_USAGE, "a range is not of ASCII characters in", text, NULL);
            if (*next > after[1])
                fail(WRONG_USAGE, "a range runs backward in", text, "a plain - goes at an end");
            add_range(set, *next, after[1]);
            next += 3;
        } else {
            add_letter(set, letter);
            next = after;
        }
    }
}

static bool looks_like_range(const uint8_t *text)
{
    static const char kinds[] = "09azAZ";
    for (const char *kind = kinds; *kind && text[1] == '-'; kind += 2)
        if (text[0] >= kind[0] && text[0] < text[2] && text[2] <= kind[1])
            return true;
    return false;
}

static void parse_alphabet(Position *set, const char *text)
{
    *set = new_set(strlen(text));
    const char *seeming = NULL;
    for (const uint8_t *next = (const uint8_t *)text; *next; next++) {
        add_letter(set, (Piece){next, 1});
        if (looks_like_range(next) || first_character(next).size > 1)
            seeming = *next > 0x7F ? "a UTF-8 character" : "a range";
    }
    if (seeming)
        fprintf(stderr, "warning: each byte of --alphabet is a letter; for %s, use --charset\n",
                seeming);
}

/* These two take the start of what is left of the mask, and move *cursor past it. */
static const Position *take_class(const uint8_t **cursor, Position *part)
{
    const uint8_t *name = *cursor;
    if (name[1] != 'w' && name[1] != '1') {
        *part = new_set(0);
        add_class(part, name, query.mask);
    }
    *cursor += 2;
    return name[1] == 'w' ? &pattern.words : name[1] == '1' ? &pattern.letters : part;
}

static const Position *take_text(const uint8_t **cursor, Position *part)
{
    *part = new_position(resize(NULL, strlen((const char *)*cursor)), 1);
    size_t size = 0;
    for (; **cursor && (**cursor != '?' || (*cursor)[1] == '?'); *cursor += **cursor == '?' ? 2 : 1)
        part->bytes[size++] = **cursor;
    add_choice(part, (Piece){part->bytes, size});
    return part;
}

static void parse_mask(void)
{
    uint32_t classes = 0;
    bool has_words = false;
    for (const uint8_t *next = (const uint8_t *)query.mask; *next; pattern.mask_size++) {
        const bool is_class = next[0] == '?' && next[1] != '?';
        classes += is_class;
        refuse_if(classes > MAX_CLASSES, "the mask passes the limit of 64 classes");
        has_words = has_words || (is_class && next[1] == 'w');
        pattern.mask[pattern.mask_size] =
            (is_class ? take_class : take_text)(&next, &pattern.parts[pattern.mask_size]);
    }
    refuse_if(pattern.mask_size == 0, "the mask is empty");
    refuse_if(has_words && !query.words, "the mask has ?w, so it needs --words");
    refuse_if(!has_words && query.words, "--words needs a ?w in the mask");
}

static void parse_pattern(void)
{
    pattern.prefix = fixed_text(piece_of(query.prefix));
    pattern.suffix = fixed_text(piece_of(query.suffix));
    if (query.alphabet)
        parse_alphabet(&pattern.letters, query.alphabet);
    else
        parse_charset(&pattern.letters, query.charset ? query.charset : "?d?l?u");
    refuse_if(pattern.letters.count == 0, "the set of letters is empty");
    if (query.mask)
        parse_mask();
}

/* The words close up where the file was read. Each has a byte, and all but the last a line end. */
static void read_words(void)
{
    if (!query.words)
        return;
    const size_t size = read_file(query.words, &pattern.words.bytes);
    uint8_t *file = pattern.words.bytes;
    pattern.words = new_position(file, size / 2 + 1);
    for (size_t start = byte_order_mark_size(file, size), end = 0; start < size; start = end + 1) {
        const uint8_t *stop = memchr(file + start, '\n', size - start);
        end = stop ? (size_t)(stop - file) : size;
        const size_t length = end - start - (stop && end > start && stop[-1] == '\r');
        if (length > 0)
            add_choice(&pattern.words, (Piece){file + start, length});
    }
    if (pattern.words.count == 0)
        fail(FAILED, "there is no word in", query.words, NULL);
}
