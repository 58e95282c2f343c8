/* Guesses what an unknown word was meant to be. */
#include <string.h>
#include <strings.h>

#include "grammar/reader.h"

/* Other languages' names, and the look-alikes that word processors put in. */
static const struct {
    const char *word;
    OpKind kind;
} aliases[] = {
    {"add", OP_ADD},    {"plus", OP_ADD},    {"minus", OP_SUB},  {"mul", OP_MUL},
    {"mod", OP_MOD},    {"drop", OP_POP},    {"rot", OP_ROL},    {"roll", OP_ROL},
    {"&", OP_AND},      {"|", OP_OR},        {"^", OP_XOR},      {"~", OP_NOT},
    {"<<", OP_SHL},     {">>", OP_SHR},      {">>>", OP_SHR},    {"<<<", OP_ROTL},
    {"rol", OP_ROTL},   {"ror", OP_ROTR},    {"\u2212", OP_SUB}, {"\u2013", OP_SUB},
    {"\u2014", OP_SUB}, {"\u00D7", OP_MUL},  {"\u2217", OP_MUL}, {"\u02C6", OP_UP},
    {"\u2191", OP_UP},  {"\u2193", OP_DOWN},
};

/* Other languages' words that neither dialect has, but that are one slip from one that it has. */
static const char *const strangers[] = {"nor", "nop", "xnor", "sar", "sal", "bswap"};

/* One letter wrong, missing or extra, or two neighbours swapped. Two letters, or a short word's
 * first, are too little to go by. */
static bool is_one_slip(const char *typed, const char *meant)
{
    if (strlen(meant) < 3 || (strlen(meant) == 3 && strncasecmp(typed, meant, 1) != 0))
        return false;
    while (*typed && strncasecmp(typed, meant, 1) == 0) {
        typed++;
        meant++;
    }
    if (!*typed || !*meant)
        return strlen(typed) + strlen(meant) == 1;
    const bool is_swap = typed[1] && meant[1] && strncasecmp(typed, meant + 1, 1) == 0 &&
                         strncasecmp(typed + 1, meant, 1) == 0;
    return strcasecmp(typed + 1, meant + 1) == 0 || strcasecmp(typed + 1, meant) == 0 ||
           strcasecmp(typed, meant + 1) == 0 || (is_swap && strcasecmp(typed + 2, meant + 2) == 0);
}

const char *suggest(Dialect dialect, const char *word)
{
    const Dialect other = dialect == DIALECT_LOG ? DIALECT_LANES : DIALECT_LOG;
    OpKind known = op_find(other, word, strlen(word));
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        if (strcasecmp(word, aliases[i].word) == 0)
            known = aliases[i].kind;
    if (known == OP_SWAP)
        return "rol 2";
    if (known != OP_NONE)
        return *op_table[known].spelling[dialect] ? op_table[known].spelling[dialect] : NULL;
    for (size_t i = 0; i < COUNT_OF(strangers); i++)
        if (strcasecmp(word, strangers[i]) == 0)
            return NULL;

    for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++) {
        const char *spelling = op_table[kind].spelling[dialect];
        if (is_one_slip(word, spelling))
            return spelling;
    }
    return NULL;
}

Text suggest_all(Dialect dialect)
{
    Text list = {0};
    for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++)
        if (*op_table[kind].spelling[dialect])
            text_print(&list, "%s%s", list.size > 0 ? " " : "", op_table[kind].spelling[dialect]);
    return list;
}

static bool is_number(const char *text, size_t size)
{
    char *copy = format("%.*s", (int)size, text);
    const bool holds = parse_unsigned(copy, &(uint32_t){0});
    free(copy);
    return holds;
}

bool suggest_is_joined(Dialect dialect, const char *word)
{
    const size_t size = strlen(word);
    for (size_t cut = 1; cut < size; cut++) {
        const OpKind left = op_find(dialect, word, cut);
        const bool number_follows = is_number(word + cut, size - cut);
        const bool word_follows = op_find(dialect, word + cut, size - cut) != OP_NONE;
        if (dialect == DIALECT_LOG
                ? left != OP_NONE && op_takes_number(left) && number_follows
                : (left != OP_NONE || is_number(word, cut)) && (word_follows || number_follows))
            return true;
    }
    return false;
}
