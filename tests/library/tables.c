/* Random lists of hashes, as programs and spreadsheets write them. */
#include "support.h"

#include "tests/random.h"

#define PICK(array) (array)[random_below(COUNT(array))]

enum { LISTS = 2000, ROWS = 6 };

/* What may go wrong with a list. Any of these allows it to be refused, but never to be misread. */
typedef enum {
    TROUBLE_NONE,
    TROUBLE_SHORT_HASH, /* one hash is small, beside ids or a name with a long number */
    TROUBLE_SPELLING,   /* one hash is spelt so that it is no whole number */
    TROUBLE_GAP,        /* one row has no hash */
    TROUBLE_FOOTER,
    TROUBLE_COUNT,
} Trouble;

typedef enum { SIDE_BEFORE, SIDE_AFTER } Side;

typedef struct {
    const char *notation, *separator, *quote, *end;
    bool has_ids;
    unsigned names[2]; /* on each side of the hash */
    Side ragged;       /* on that side, rows have up to two more names */
    Trouble trouble;
    unsigned troubled_row;
} Shape;

static Shape random_shape(Trouble trouble)
{
    static const char *const notations[] = {"%u",     "%d",        "%uU",  "%dL",
                                            "0x%08X", "0x%08XULL", "0x%x", "%08x"};
    static const char *const separators[] = {",", ";", "\t", " | ", " = ", ", "};
    static const char *const quotes[] = {"", "\"", "'"};
    static const char *const ends[] = {"\n",   "\r\n",          "\r", "\r\r\n", ",\n",
                                       "\n\n", "\n# 12345678\n"};
    Shape shape = {.notation = PICK(notations), .trouble = trouble};
    shape.separator = PICK(separators);
    shape.quote = PICK(quotes);
    shape.end = PICK(ends);
    shape.has_ids = random_below(2) == 0;
    shape.names[SIDE_BEFORE] = random_below(2);
    shape.names[SIDE_AFTER] = random_below(2);
    shape.ragged = random_below(2) == 0 ? SIDE_BEFORE : SIDE_AFTER;
    shape.troubled_row = 1 + random_below(ROWS - 1);
    return shape;
}

static void write_names(FILE *list, const Shape *shape, Side side, bool is_ragged)
{
    static const char *const names[] = {"cat",      "Item #3", "big dog",     "m40_55", "5\" disk",
                                        "Route 66", "x.y",     "caf\xC3\xA9", "-",      "CRC-32"};
    const unsigned more = is_ragged && side == shape->ragged ? random_below(3) : 0;
    for (unsigned i = 0; i < shape->names[side] + more; i++)
        fprintf(list, "%s%s%s%s%s", side == SIDE_AFTER ? shape->separator : "", shape->quote,
                PICK(names), shape->quote, side == SIDE_BEFORE ? shape->separator : "");
}

static bool is_hex(const Shape *shape)
{
    return strcmp(shape->notation, "%08x") == 0;
}

/* All but the first way are what spreadsheets do to decimals. */
static void write_misspelt(FILE *list, const Shape *shape, uint32_t hash)
{
    switch (is_hex(shape) ? 0 : random_below(4)) {
    case 0: fprintf(list, "hash_%08X", hash); break;
    case 1: fprintf(list, "%u.%08uE8", hash / 100000000, hash % 100000000); break;
    case 2: fprintf(list, "%.2E", (double)hash); break;
    default: fprintf(list, "%u,%03u,%03u", hash / 1000000, hash / 1000 % 1000, hash % 1000);
    }
}

/* Returns its hash. A troubled row is never ragged: with columns too many as well, another number
 * could come to stand in the hashes' column. */
static uint32_t write_row(FILE *list, const Shape *shape, unsigned row)
{
    const Trouble trouble = row == shape->troubled_row ? shape->trouble : TROUBLE_NONE;
    const uint32_t hash = (random_next() | 0x20000000u) >> (trouble == TROUBLE_SHORT_HASH ? 20 : 0);
    if (shape->has_ids)
        fprintf(list, "%u%s", 100 + row, shape->separator);
    write_names(list, shape, SIDE_BEFORE, shape->trouble == TROUBLE_NONE);
    fputs(shape->quote, list);
    if (trouble == TROUBLE_SPELLING)
        write_misspelt(list, shape, hash);
    else if (trouble == TROUBLE_GAP)
        fputs("n/a", list);
    else
        fprintf(list, shape->notation, hash);
    fputs(shape->quote, list);
    write_names(list, shape, SIDE_AFTER, shape->trouble == TROUBLE_NONE);
    fputs(shape->end, list);
    return hash;
}

/* True if the list was read. If so, it must have given just its hashes. */
static bool try_list(Trouble trouble)
{
    static const char *const titles[] = {
        "", "", "Pets 2024\n", "\xEF\xBB\xBF// 1\n", "sep=;\n", "Export of 12 Dec, v1.2\n"};
    static const char *const headings[] = {"", "name,hash\n", "id\tCRC-32\tname\n",
                                           "Name | Hash (dec)\n---|---\n", "FNV-1a 32;x\n"};
    static const char *const footers[] = {"(6 rows)\n", "Page 1 of 2\n", "</list>\n"};
    const Shape shape = random_shape(trouble);
    FILE *list = capture();
    fputs(PICK(titles), list);
    fputs(PICK(headings), list);
    uint32_t hashes[ROWS];
    for (unsigned row = 0; row < ROWS; row++)
        hashes[row] = write_row(list, &shape, row);
    if (trouble == TROUBLE_FOOTER)
        fputs(PICK(footers), list);

    const Parsed *parsed = parse_list(is_hex(&shape) ? "--hex" : "", captured());
    bool is_right = parsed->is_accepted && parsed->targets.count == ROWS;
    for (unsigned row = 0; row < ROWS && is_right; row++)
        is_right = targets_find(&parsed->targets, hashes[row]) < ROWS;
    const bool may_be_refused = trouble != TROUBLE_NONE && !parsed->is_accepted;
    ASSERT_TEXT(is_right || may_be_refused ? "" : captured(), "");
    return parsed->is_accepted;
}

static void titles_headings_ids_and_ragged_rows_are_read(void)
{
    for (unsigned turn = 0; turn < LISTS; turn++)
        CU_ASSERT(try_list(TROUBLE_NONE));
}

static void a_troubled_list_is_read_rightly_or_refused(void)
{
    unsigned read[TROUBLE_COUNT] = {0};
    for (Trouble trouble = TROUBLE_SHORT_HASH; trouble < TROUBLE_COUNT; trouble++)
        for (unsigned turn = 0; turn < LISTS / 2; turn++)
            read[trouble] += try_list(trouble);
    CU_ASSERT(read[TROUBLE_SHORT_HASH] > LISTS / 8 && read[TROUBLE_SHORT_HASH] < LISTS / 2);
}

SUITE(tables, TEST(titles_headings_ids_and_ragged_rows_are_read),
      TEST(a_troubled_list_is_read_rightly_or_refused));
