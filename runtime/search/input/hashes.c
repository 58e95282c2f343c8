/* Hashes as text: in arguments, in a list, and in the output. */
#include "search/input/input.h"

/* Where the hashes go, and where the current one comes from. */
typedef struct {
    Targets *targets;
    const Query *query;
    FILE *messages;
    unsigned long line; /* of the list; 0 for an argument */
    bool has_hash, has_warned;
} Intake;

/* A text, taken apart as if it were a number. */
typedef struct {
    bool is_negative, has_0x;
    Piece digits;
    uint32_t highest; /* of their values; NO_DIGIT if one is no digit, or there is none */
} Numeral;

/* Without quotes around it, and without C's u after it. */
static Piece unwrapped(Piece text)
{
    if (text.size >= 2 && starts_with_one_of(text, "\"'") &&
        text.bytes[text.size - 1] == text.bytes[0])
        text = (Piece){text.bytes + 1, text.size - 2};
    if (text.size >= 2 && in_case(text.bytes[text.size - 1], CASE_LOWER) == 'u')
        text.size--;
    return text;
}

static Numeral numeral_of(Piece field)
{
    const Piece text = unwrapped(field);
    const bool is_negative = text.size > 1 && text.bytes[0] == '-';
    const bool has_0x = text.size > 2 && text.bytes[0] == '0' && (text.bytes[1] | 0x20) == 'x';
    const Piece digits = piece_after(text, has_0x ? 2 : is_negative);
    uint32_t highest = digits.size > 0 ? 0 : NO_DIGIT;
    for (size_t i = 0; i < digits.size; i++)
        if (digit_value(digits.bytes[i]) > highest)
            highest = digit_value(digits.bytes[i]);
    return (Numeral){is_negative, has_0x, digits, highest};
}

/* Returns what is wrong with the numeral, or NULL. */
static const char *parse_hash(Numeral numeral, bool is_hex, uint32_t *hash)
{
    const uint32_t base = !numeral.is_negative && (numeral.has_0x || is_hex) ? 16 : 10;
    uint64_t value = 0;
    for (size_t i = 0; i < numeral.digits.size && value <= UINT32_MAX; i++)
        value = value * base + digit_value(numeral.digits.bytes[i]);
    if (numeral.is_negative && numeral.highest < 10 && is_hex)
        return "a negative hash is decimal, so leave out --hex";
    if (!numeral.is_negative && numeral.highest >= base && numeral.highest != NO_DIGIT)
        return "a hash in hexadecimal needs --hex, or 0x";
    if (numeral.highest >= base || value > (numeral.is_negative ? 1u << 31 : UINT32_MAX))
        return is_hex ? "with --hex, a hash is 0 to ffffffff"
                      : "a hash is 0 to 4294967295, or as Java prints it, down to -2147483648";
    *hash = numeral.is_negative ? 0u - (uint32_t)value : (uint32_t)value;
    return NULL;
}

/* Prints "FILE:LINE: before 'text'after", with no place for an argument. */
static void point_at(const Intake *intake, const char *before, Piece text, const char *after)
{
    enum { SHOWN = 40 };
    if (intake->line > 0) {
        const char *path = intake->query->hashes;
        const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
        print_visibly(intake->messages, name, strlen(name));
        fprintf(intake->messages, ":%lu: ", intake->line);
    }
    fprintf(intake->messages, "%s '", before);
    print_visibly(intake->messages, (const char *)text.bytes,
                  text.size < SHOWN ? text.size : SHOWN);
    fprintf(intake->messages, "%s'%s", text.size > SHOWN ? "..." : "", after);
}

static bool add_hash(Intake *intake, Piece text)
{
    const Numeral numeral = numeral_of(text);
    uint32_t hash = 0;
    const char *problem = parse_hash(numeral, intake->query->is_hex, &hash);
    if (problem) {
        point_at(intake, "error: bad hash", text, ": ");
        fprintf(intake->messages, "%s\n", problem);
        return false;
    }
    const bool is_decimal = !intake->query->is_hex && !numeral.has_0x && !numeral.is_negative;
    const bool seems_hex = numeral.digits.size == 8 && numeral.digits.bytes[0] == '0';
    if (is_decimal && seems_hex && !intake->has_warned) {
        point_at(intake, "warning: the hash", text,
                 " is read as decimal; if it is hexadecimal, give --hex\n");
        intake->has_warned = true;
    }
    return targets_add(intake->targets, hash, intake->messages);
}

bool hashes_add_operands(Targets *targets, const Query *query, FILE *messages)
{
    Intake intake = {.targets = targets, .query = query, .messages = messages};
    for (uint32_t i = 0; i < query->operand_count; i++)
        if (!add_hash(&intake, piece_of(query->operands[i])))
            return false;
    return true;
}

/* The size of the blank with which the text starts, or 0. A form feed, Ctrl-Z and a byte-order mark
 * count too.
 */
static size_t blank_size(Piece text)
{
    if (text.size >= 2 && memcmp(text.bytes, "\xC2\xA0", 2) == 0)
        return 2;
    if (starts_with_one_of(text, " \t\f\x1A"))
        return 1;
    return text.size - without_bom(text).size;
}

static size_t separator_size(Piece text)
{
    return starts_with_one_of(text, ":,;") ? 1 : blank_size(text);
}

static Piece fields_of(Piece line)
{
    const uint8_t *comment = memchr(line.bytes, '#', line.size);
    if (comment)
        line.size = (size_t)(comment - line.bytes);
    while (blank_size(line) > 0)
        line = piece_after(line, blank_size(line));
    Piece rest = line;
    while (separator_size(rest) > 0)
        rest = piece_after(rest, separator_size(rest));
    return rest.size > 0 ? line : rest;
}

static Piece fields_take(Piece *fields)
{
    Piece field = {fields->bytes, 0};
    while (field.size < fields->size && separator_size(piece_after(*fields, field.size)) == 0)
        field.size++;
    *fields = piece_after(*fields, field.size);
    while (separator_size(*fields) > 0)
        *fields =
            piece_after(*fields, fields->bytes[0] == ':' ? fields->size : separator_size(*fields));
    return field;
}

/* In hexadecimal a short one may well be a name, such as Face. */
static bool is_number(Numeral numeral, bool is_hex)
{
    if (numeral.has_0x || is_hex)
        return numeral.highest < 16 && (numeral.has_0x || numeral.digits.size == 8);
    return numeral.highest < 10;
}

/* True if the label starts with a number, or has one further on that is long enough for a hash. */
static bool has_number(Piece label, bool is_hex)
{
    for (bool is_first = true; label.size > 0; is_first = false) {
        const Numeral numeral = numeral_of(fields_take(&label));
        if (is_number(numeral, is_hex) && (is_first || numeral.has_0x || numeral.digits.size >= 8))
            return true;
    }
    return false;
}

/* A column's title is a word. A hash that is mistyped, or that lacks its --hex, is none. */
static bool is_title(Piece field, Piece label, bool is_hex)
{
    const Piece text = unwrapped(field);
    size_t digits = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (text.bytes[i] < ' ')
            return false;
        digits += digit_value(text.bytes[i]) < 10;
    }
    const bool may_be_hex =
        numeral_of(field).highest < 16 && (is_hex || text.size > 3 || label.size == 0);
    return text.size > 0 && text.bytes[0] >= 'A' && 2 * digits < text.size && !may_be_hex;
}

static bool add_line(Intake *intake, Piece fields, bool is_first)
{
    const bool is_hex = intake->query->is_hex;
    Piece label = fields;
    const Piece field = fields_take(&label);
    const bool has_another = has_number(label, is_hex);
    if (is_first && !has_another && is_title(field, label, is_hex)) {
        point_at(intake, "warning: the heading", fields, " is passed over\n");
        return true;
    }
    if (has_another) {
        point_at(intake, "error: bad line", fields,
                 numeral_of(field).highest < 16
                     ? ": it has several numbers, so keep one column\n"
                     : ": the hash must come first, so keep its column\n");
        return false;
    }
    if (field.size == 0) {
        point_at(intake, "error: bad line", fields, ": its first field, for the hash, is empty\n");
        return false;
    }
    intake->has_hash = true;
    return add_hash(intake, field);
}

bool hashes_add_list(Targets *targets, const Query *query, Piece list, FILE *messages)
{
    Intake intake = {.targets = targets, .query = query, .messages = messages};
    bool is_first = true;
    for (intake.line = 1; list.size > 0; intake.line++) {
        const Piece fields = fields_of(without_bom(take_line(&list)));
        if (fields.size == 0)
            continue;
        if (!add_line(&intake, fields, is_first))
            return false;
        is_first = false;
    }
    return intake.has_hash || refuse(messages, "there is no hash in", query->hashes, NULL);
}

void hashes_print(FILE *stream, const Query *query, uint32_t hash)
{
    fprintf(stream, query->is_hex ? "%08lx" : "%lu", (unsigned long)hash);
}
