/* Hashes as text: in arguments, in a list, and in the output. */
#include "search.h"

enum { NO_DIGIT = 16 };

/* Where the hashes go, and where the current one comes from. */
typedef struct {
    Targets *targets;
    const Query *query;
    FILE *messages;
    unsigned long line; /* of the list; 0 for an argument */
    bool has_warned;
} Intake;

static uint32_t digit_value(uint8_t digit)
{
    const uint32_t small = digit | 0x20u;
    if (digit >= '0' && digit <= '9')
        return (uint32_t)(digit - '0');
    return small >= 'a' && small <= 'f' ? small - 'a' + 10 : NO_DIGIT;
}

/* A text, taken apart as if it were a number. */
typedef struct {
    bool is_negative, has_0x;
    Piece digits;
    uint32_t highest; /* of their values; NO_DIGIT if one is no digit, or there is none */
} Numeral;

static Numeral numeral_of(Piece text)
{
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

/* Without its comment, and the blanks and marks that editors leave at its ends. */
static Piece trimmed(Piece line)
{
    static const char *const blanks[] = {" ", "\t", "\f", "\x1A", "\xC2\xA0", "\xEF\xBB\xBF"};
    const uint8_t *comment = memchr(line.bytes, '#', line.size);
    line.size = comment ? (size_t)(comment - line.bytes) : line.size;
    for (size_t before = line.size + 1; line.size < before;) {
        before = line.size;
        for (size_t i = 0; i < sizeof blanks / sizeof blanks[0]; i++) {
            const size_t size = strlen(blanks[i]);
            if (line.size >= size && memcmp(line.bytes, blanks[i], size) == 0)
                line = piece_after(line, size);
            if (line.size >= size && memcmp(line.bytes + line.size - size, blanks[i], size) == 0)
                line.size -= size;
        }
    }
    return line;
}

bool hashes_add_list(Targets *targets, const Query *query, Piece list, FILE *messages)
{
    Intake intake = {.targets = targets, .query = query, .messages = messages};
    bool has_hash = false;
    for (intake.line = 1; list.size > 0; intake.line++) {
        const Piece text = trimmed(take_line(&list));
        if (text.size > 0 && !add_hash(&intake, text))
            return false;
        has_hash = has_hash || text.size > 0;
    }
    return has_hash || refuse(messages, "there is no hash in", query->hashes, NULL);
}

void hashes_print(FILE *stream, const Query *query, uint32_t hash)
{
    fprintf(stream, query->is_hex ? "%08lx" : "%lu", (unsigned long)hash);
}
