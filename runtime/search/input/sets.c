/* Sets of letters: --charset, --alphabet and the classes. */
#include "search/input/input.h"

/* With room for all of ASCII, and for the other letters of a text of this size. */
static Position open_set(size_t size)
{
    return position_open(128 + size, 128 + size);
}

static void add_letter(Position *set, Piece letter, Case letter_case)
{
    for (uint32_t i = 0; i < set->count; i++) {
        const Piece other = choice_of(set, i);
        if (other.size == letter.size &&
            in_case(other.bytes[0], letter_case) == in_case(letter.bytes[0], letter_case) &&
            memcmp(other.bytes + 1, letter.bytes + 1, letter.size - 1) == 0)
            return;
    }
    position_add(set, letter);
}

static void add_range(Position *set, uint8_t first, uint8_t last, Case letter_case)
{
    for (uint8_t letter = first; letter <= last; letter++)
        add_letter(set, (Piece){&letter, 1}, letter_case);
}

/* The two ends of each of the class's ranges, or NULL if there is no such class. */
static const char *ranges_of_class(char name)
{
    switch (name) {
    case 'l': return "az";
    case 'u': return "AZ";
    case 'd': return "09";
    case 'h': return "09af";
    case 'H': return "09AF";
    case 's': return " /:@[`{~";
    case 'a': return "azAZ09 /:@[`{~";
    case '?': return "??";
    default: return NULL;
    }
}

static void add_class(Position *set, char name, const char *text, Case letter_case)
{
    const char *range = ranges_of_class(name);
    if (name == '\0')
        fail(WRONG_USAGE, "a ? ends '%s': a question mark itself is written twice", text);
    if (!range)
        fail(WRONG_USAGE, "unknown class ?%c in '%s': see --help", name, text);
    for (; *range; range += 2)
        add_range(set, (uint8_t)range[0], (uint8_t)range[1], letter_case);
}

Position set_of_class(char name, const char *mask, Case letter_case)
{
    Position set = open_set(0);
    add_class(&set, name, mask, letter_case);
    return set;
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

/* True if both are digits, small letters or capitals, in rising order. */
static bool is_usual_range(uint8_t first, uint8_t last)
{
    for (const char *kind = "09azAZ"; *kind; kind += 2)
        if (first >= kind[0] && first < last && last <= kind[1])
            return true;
    return false;
}

static void check_range(uint8_t first, uint8_t last, const char *charset)
{
    if (first > 0x7F || last > 0x7F)
        fail(WRONG_USAGE, "a range is not of ASCII characters in '%s'", charset);
    if (first > last)
        fail(WRONG_USAGE, "a range runs backward in '%s': a plain - goes at an end", charset);
    const bool is_all_of_ascii = (first == ' ' || first == '!') && last == '~';
    if (first < last && !is_usual_range(first, last) && !is_all_of_ascii)
        warn("'%c-%c' in --charset is a range of %d letters; a plain - goes at an end", first, last,
             last - first + 1);
}

/* A - makes a range only between two plain characters. */
Position set_of_charset(const char *charset, Case letter_case)
{
    Position set = open_set(strlen(charset));
    for (const uint8_t *next = (const uint8_t *)charset; *next;) {
        const Piece letter = first_character(next);
        const uint8_t *after = next + letter.size;
        if (*next == '?') {
            add_class(&set, (char)next[1], charset, letter_case);
            next += 2;
        } else if (after[0] == '-' && after[1] != '\0' && after[1] != '?') {
            check_range(*next, after[1], charset);
            add_range(&set, *next, after[1], letter_case);
            next += 3;
        } else {
            add_letter(&set, letter, letter_case);
            next = after;
        }
    }
    return set;
}

Position set_of_alphabet(const char *alphabet, Case letter_case)
{
    Position set = open_set(strlen(alphabet));
    const char *seeming = NULL;
    for (const uint8_t *next = (const uint8_t *)alphabet; *next; next++) {
        add_letter(&set, (Piece){next, 1}, letter_case);
        if (next[1] == '-' && is_usual_range(next[0], next[2]))
            seeming = "a range";
        else if (first_character(next).size > 1)
            seeming = "a UTF-8 character";
    }
    if (seeming)
        warn("each byte of --alphabet is a letter; for %s, use --charset", seeming);
    return set;
}
