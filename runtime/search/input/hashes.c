/* One hash as text. */
#include "search/input/input.h"

/* Passes over what C allows after an integer: a u, and an l or two, in either order and case. */
static const char *pass_suffix(const char *text)
{
    const bool starts_with_u = tolower((uint8_t)*text) == 'u';
    if (starts_with_u)
        text++;
    for (int i = 0; i < 2 && tolower((uint8_t)*text) == 'l'; i++)
        text++;
    if (!starts_with_u && tolower((uint8_t)*text) == 'u')
        text++;
    return text;
}

/* As in Ghidra's EC0E4E8Eh, or IDA's 0EC0E4E8Eh. With fewer digits it would take in 24h and beach.
 * With more, and a letter first, it would take in codes such as E08062600H. */
static bool has_h(const char *digits, size_t count)
{
    enum { FEWEST_DIGITS = 5, HASH_DIGITS = 8 };
    return count >= FEWEST_DIGITS && (count <= HASH_DIGITS || isdigit((uint8_t)digits[0])) &&
           tolower((uint8_t)digits[count]) == 'h';
}

Numeral numeral_of(Piece word)
{
    const char *start = (const char *)word.bytes, *digits = *start == '-' ? start + 1 : start;
    const bool has_0x = starts_with_0x(digits);
    if (has_0x)
        digits += strlen("0x");
    const size_t count = strspn(digits, DIGITS "abcdefABCDEF");
    const bool ends_in_h = !has_0x && has_h(digits, count);
    const char *end = ends_in_h ? digits + count + strlen("h") : pass_suffix(digits + count);

    Numeral numeral = {word, NOTATION_NONE, digits, count};
    if (count == 0 || end != start + word.size)
        return numeral;
    if (has_0x || ends_in_h)
        numeral.notation = NOTATION_MARKED;
    else
        numeral.notation = strspn(digits, DIGITS) == count ? NOTATION_DIGITS : NOTATION_LETTERS;
    return numeral;
}

Base numeral_base(Numeral numeral, bool is_hex)
{
    return numeral.notation == NOTATION_DIGITS && !is_hex ? BASE_DECIMAL : BASE_HEX;
}

static bool is_negative(Numeral numeral)
{
    return numeral.word.bytes[0] == '-';
}

/* A minus without a mark is Java's, and so rules out hexadecimal. */
static bool fits_base(Numeral numeral, Base base)
{
    if (base == BASE_DECIMAL)
        return numeral.notation == NOTATION_DIGITS;
    return numeral.notation == NOTATION_MARKED ||
           (numeral.notation != NOTATION_NONE && !is_negative(numeral));
}

/* As in 0xffffffffe668bd09, which is how a listing of x86-64 shows 0xe668bd09. The digits are
 * counted, since strtoull gives all ones for a number of more than 64 bits. */
static bool is_sign_extended(Numeral numeral, unsigned long long magnitude)
{
    return magnitude >= 0xffffffff80000000u && !is_negative(numeral) &&
           numeral.count - strspn(numeral.digits, "0") == 16;
}

int64_t numeral_value(Numeral numeral, Base base)
{
    if (!fits_base(numeral, base))
        return NO_VALUE;
    const unsigned long long magnitude = strtoull(numeral.digits, NULL, (int)base);
    if (is_sign_extended(numeral, magnitude))
        return (uint32_t)magnitude;
    if (magnitude > (is_negative(numeral) ? 1u << 31 : UINT32_MAX))
        return NO_VALUE;
    return (uint32_t)(is_negative(numeral) ? 0u - magnitude : magnitude);
}

const char *numeral_problem(Numeral numeral, bool is_hex)
{
    if (numeral.notation == NOTATION_NONE)
        return is_hex ? "with --hex, a hash is 0 to ffffffff"
                      : "a hash is 0 to 4294967295, or as Java prints it, down to -2147483648";
    const Base base = numeral_base(numeral, is_hex);
    if (!fits_base(numeral, base))
        return numeral.notation == NOTATION_DIGITS
                   ? "if it is decimal, leave out --hex; if not, put 0x after its minus"
                   : "a negative hash in hexadecimal needs 0x after its minus";
    if (numeral.notation == NOTATION_LETTERS && !is_hex)
        return "a hash in hexadecimal needs --hex, or 0x";
    if (numeral_value(numeral, base) == NO_VALUE)
        return "it has more than 32 bits";
    if (base == BASE_DECIMAL && !is_negative(numeral) && numeral.count == 8 &&
        numeral.digits[0] == '0')
        return "it may be hexadecimal; give --hex, or drop the zero if it is decimal";
    return NULL;
}

static Piece without_quotes(Piece text)
{
    const bool is_quoted = text.size >= 2 && strchr("\"'", text.bytes[0]) &&
                           text.bytes[text.size - 1] == text.bytes[0];
    return is_quoted ? (Piece){text.bytes + 1, text.size - 2} : text;
}

void hashes_add_operands(Targets *targets, const Query *query)
{
    for (uint32_t i = 0; i < query->operand_count; i++) {
        const Piece text = piece_of(query->operands[i]);
        const Numeral hash = numeral_of(without_quotes(text));
        const char *problem = numeral_problem(hash, query->is_hex);
        if (problem)
            fail(WRONG_USAGE, "bad hash %s: %s", excerpt_of(text).text, problem);
        targets_add(targets, (uint32_t)numeral_value(hash, numeral_base(hash, query->is_hex)));
    }
}

void hashes_print(FILE *stream, const Query *query, uint32_t hash)
{
    fprintf(stream, query->is_hex ? "%08lx" : "%lu", (unsigned long)hash);
}
