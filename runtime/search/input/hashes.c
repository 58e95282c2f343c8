/* One hash as text, and what is said if it is none. */
#include "search/input/input.h"

/* Without quotes around it, and without C's u or ul after it. */
static Piece unwrapped(Piece text)
{
    if (text.size >= 2 && starts_with_one_of(text, "\"'") &&
        text.bytes[text.size - 1] == text.bytes[0])
        text = (Piece){text.bytes + 1, text.size - 2};
    const size_t size = text.size - (text.size > 2 && tolower(text.bytes[text.size - 1]) == 'l');
    return size >= 2 && tolower(text.bytes[size - 1]) == 'u' ? (Piece){text.bytes, size - 1} : text;
}

Numeral numeral_of(Piece field)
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
    if (base == 10 && !numeral.is_negative && numeral.digits.size == 8 &&
        numeral.digits.bytes[0] == '0')
        return "it may be hexadecimal; give --hex, or drop the zero if it is decimal";
    *hash = numeral.is_negative ? 0u - (uint32_t)value : (uint32_t)value;
    return NULL;
}

void print_quoted(FILE *stream, Piece text)
{
    enum { SHOWN = 40 };
    fputc('\'', stream);
    print_visibly(stream, (const char *)text.bytes, text.size < SHOWN ? text.size : SHOWN);
    fputs(text.size > SHOWN ? "...'" : "'", stream);
}

void intake_start_message(const Intake *intake, const char *start)
{
    if (intake->line > 0) {
        const char *path = intake->query->hashes;
        const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
        print_visibly(intake->messages, name, strlen(name));
        fprintf(intake->messages, ":%lu: ", intake->line);
    }
    fputs(start, intake->messages);
}

bool intake_refuse(const Intake *intake, const char *message, Piece text, const char *reason)
{
    intake_start_message(intake, "error: ");
    fprintf(intake->messages, "%s ", message);
    print_quoted(intake->messages, text);
    fprintf(intake->messages, ": %s\n", reason);
    return false;
}

bool intake_add(const Intake *intake, Piece text)
{
    uint32_t hash = 0;
    const char *problem = parse_hash(numeral_of(text), intake->query->is_hex, &hash);
    return problem ? intake_refuse(intake, "bad hash", text, problem)
                   : targets_add(intake->targets, hash, intake->messages);
}

bool hashes_add_operands(Targets *targets, const Query *query, FILE *messages)
{
    const Intake intake = {targets, query, messages, 0};
    for (uint32_t i = 0; i < query->operand_count; i++)
        if (!intake_add(&intake, piece_of(query->operands[i])))
            return false;
    return true;
}

void hashes_print(FILE *stream, const Query *query, uint32_t hash)
{
    fprintf(stream, query->is_hex ? "%08lx" : "%lu", (unsigned long)hash);
}
