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
    static const char *const notations[] = {"%u",        "%d",   "%uU",  "%dL", "0x%08X",
                                            "0x%08XULL", "0x%x", "%08x", "0%Xh"};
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
    const unsigned millions = hash / 1000000, thousands = hash / 1000 % 1000;
    switch (is_hex(shape) ? 0 : random_below(5)) {
    case 0: fprintf(list, "hash_%08X", hash); break;
    case 1: fprintf(list, "%u.%08uE8", hash / 100000000, hash % 100000000); break;
    case 2: fprintf(list, "%.2E", (double)hash); break;
    case 3: fprintf(list, "%u.%03u.%03u", millions / 10, thousands, hash % 1000); break;
    default: fprintf(list, "%u,%03u,%03u", millions, thousands, hash % 1000);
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

typedef enum { OUTCOME_READ, OUTCOME_REFUSED, OUTCOME_MISREAD, OUTCOME_COUNT } Outcome;

/* A list is read only if it gives just these hashes. */
static Outcome outcome_of(const Parsed *parsed, const uint32_t *hashes, uint32_t count)
{
    if (!parsed->is_accepted)
        return OUTCOME_REFUSED;
    for (uint32_t i = 0; i < count; i++)
        if (targets_find(&parsed->targets, hashes[i]) == parsed->targets.count)
            return OUTCOME_MISREAD;
    return parsed->targets.count == count ? OUTCOME_READ : OUTCOME_MISREAD;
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
    const bool may_be_refused = trouble != TROUBLE_NONE && !parsed->is_accepted;
    const bool is_right = outcome_of(parsed, hashes, ROWS) == OUTCOME_READ;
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

/* Tables of numbers, in which the hashes are one column among ids, sizes, addresses and scores. */

typedef enum {
    CELL_HASH,
    CELL_ID,
    CELL_SIZE,
    CELL_ADDRESS,
    CELL_SCORE,
    CELL_NAME,
    CELL_COUNT
} Cell;
typedef enum { SPELT_DECIMAL, SPELT_0X, SPELT_BARE_HEX, SPELT_COUNT } Spelling;

typedef struct {
    Cell columns[CELL_COUNT];
    unsigned column_count;
    bool has_addresses;
    int bits; /* of the hashes */
    Spelling spelling;
    unsigned first_id;
    int decimals; /* of the scores */
    const char *separator;
} Sheet;

static Sheet random_sheet(void)
{
    static const int widths[] = {16, 24, 32, 32};
    static const unsigned first_ids[] = {1, 998, 10001, 4000001};
    static const char *const separators[] = {",", ";", "\t", " | "};
    Sheet sheet = {.column_count = 0};
    for (Cell cell = CELL_HASH; cell < CELL_COUNT; cell++) {
        if (cell != CELL_HASH && random_below(5) >= 2)
            continue;
        const unsigned at = random_below(sheet.column_count + 1);
        sheet.columns[sheet.column_count++] = sheet.columns[at];
        sheet.columns[at] = cell;
        sheet.has_addresses = sheet.has_addresses || cell == CELL_ADDRESS;
    }
    sheet.bits = PICK(widths);
    sheet.spelling = random_below(SPELT_COUNT);
    sheet.first_id = PICK(first_ids);
    sheet.decimals = 1 + (int)random_below(10);
    sheet.separator = PICK(separators);
    return sheet;
}

static void write_cell(FILE *list, const Sheet *sheet, Cell cell, unsigned row, uint32_t hash)
{
    switch (cell) {
    case CELL_ID: fprintf(list, "%u", sheet->first_id + row); break;
    case CELL_SIZE: fprintf(list, "%u", 10000000u >> (1 + random_below(20))); break;
    case CELL_ADDRESS: fprintf(list, "0x%x", 0x401000 + 16 * row); break;
    case CELL_SCORE: fprintf(list, "%.*f", sheet->decimals, random_below(99991) / 997.0); break;
    case CELL_NAME: fprintf(list, "item_%c", 'a' + row); break;
    default:
        if (sheet->spelling == SPELT_DECIMAL)
            fprintf(list, "%u", hash);
        else
            fprintf(list, "%s%0*x", sheet->spelling == SPELT_0X ? "0x" : "", sheet->bits / 4, hash);
    }
}

/* Each hash has its top bit, and ends in its row's number, so all differ and have a decimal digit.
 */
static const char *write_sheet(const Sheet *sheet, uint32_t hashes[ROWS])
{
    FILE *list = capture();
    fputs(random_below(2) == 0 ? "the,heading\n" : "", list);
    for (unsigned row = 0; row < ROWS; row++) {
        hashes[row] = ((random_next() | 0x80000000u) >> (32 - sheet->bits) & ~0xFu) | row;
        for (unsigned i = 0; i < sheet->column_count; i++) {
            write_cell(list, sheet, sheet->columns[i], row, hashes[row]);
            fputs(i + 1 < sheet->column_count ? sheet->separator : "\n", list);
        }
    }
    return captured();
}

/* Full hashes must be read, unless full addresses stand beside them. Only narrow ones may be
 * misread: beside addresses, or with --hex forgotten. The note must then be there. */
static Outcome try_sheet(const Sheet *sheet, bool has_hex)
{
    uint32_t hashes[ROWS];
    const char *text = write_sheet(sheet, hashes);
    const Parsed *parsed = parse_list(has_hex ? "--hex" : "", text);
    const Outcome outcome = outcome_of(parsed, hashes, ROWS);
    const bool is_full = sheet->bits == 32 || sheet->spelling == SPELT_0X;
    const bool is_fair = !sheet->has_addresses && (has_hex || sheet->spelling != SPELT_BARE_HEX);
    const bool is_allowed[OUTCOME_COUNT] = {
        [OUTCOME_READ] = true,
        [OUTCOME_REFUSED] = !is_full || !is_fair,
        [OUTCOME_MISREAD] = !is_full && !is_fair && strstr(parsed->messages, "the first hash"),
    };
    ASSERT_TEXT(is_allowed[outcome] ? "" : text, "");
    return outcome;
}

static void another_column_of_numbers_is_never_taken_in_silence(void)
{
    unsigned outcomes[OUTCOME_COUNT] = {0};
    for (unsigned turn = 0; turn < LISTS; turn++) {
        const Sheet sheet = random_sheet();
        outcomes[try_sheet(&sheet, false)]++;
        if (sheet.spelling != SPELT_DECIMAL)
            outcomes[try_sheet(&sheet, true)]++;
    }
    CU_ASSERT(outcomes[OUTCOME_READ] > LISTS / 2 && outcomes[OUTCOME_REFUSED] > LISTS / 2);
}

/* Tables that give each hash in both bases, and are long enough to have rows of every kind. */

enum { LONG_ROWS = 6000 };

/* The row's format takes the hash twice. The hashes have that many bits, and all differ. */
static Outcome try_both_bases(const char *options, const char *row, int bits)
{
    static uint32_t hashes[LONG_ROWS];
    FILE *list = capture();
    for (uint32_t i = 0; i < LONG_ROWS; i++) {
        hashes[i] = (i + 1) * 2654435761u & UINT32_MAX >> (32 - bits);
        fprintf(list, row, hashes[i], hashes[i]);
    }
    return outcome_of(parse_list(options, captured()), hashes, LONG_ROWS);
}

static void a_long_table_of_both_bases_is_read_with_hex_and_without(void)
{
    static const struct {
        const char *row;
        int bits;
    } tables[] = {
        {"%08x,%u\n", 32},      {"%08X\t%d\tname\n", 32},
        {"%08x %010u\n", 32},   {"%08x:%08u\n", 32},
        {"%u,%x\n", 32},        {"%u,%08x\n", 32},
        {"%010u %08x\n", 32},   {"name = 0x%x; /* %u */\n", 32},
        {"%d | %09Xh\n", 32},   {"%06x %u\n", 24},
        {"name %u %06x\n", 24},
    };
    for (size_t i = 0; i < COUNT(tables); i++) {
        CU_ASSERT_EQUAL(try_both_bases("", tables[i].row, tables[i].bits), OUTCOME_READ);
        CU_ASSERT_EQUAL(try_both_bases("--hex", tables[i].row, tables[i].bits), OUTCOME_READ);
    }
}

/* Many hashes of 16 bits are small, so there --hex must say how the first column is spelt. */
static void a_long_table_of_small_hashes_is_read_only_as_hex_says(void)
{
    CU_ASSERT_EQUAL(try_both_bases("--hex", "%04x,%u\n", 16), OUTCOME_READ);
    CU_ASSERT_EQUAL(try_both_bases("", "%04x,%u\n", 16), OUTCOME_REFUSED);
    CU_ASSERT_EQUAL(try_both_bases("", "%u,%x\n", 16), OUTCOME_READ);
    CU_ASSERT_EQUAL(try_both_bases("--hex", "%u,%x\n", 16), OUTCOME_REFUSED);
}

SUITE(tables, TEST(titles_headings_ids_and_ragged_rows_are_read),
      TEST(a_troubled_list_is_read_rightly_or_refused),
      TEST(another_column_of_numbers_is_never_taken_in_silence),
      TEST(a_long_table_of_both_bases_is_read_with_hex_and_without),
      TEST(a_long_table_of_small_hashes_is_read_only_as_hex_says));
