/* What is searched for: the command line, the candidates that it describes, and the hashes.
 *
 * Candidates come in rows, one for each mask or length. A row is a sequence of positions, and a
 * position has a list of choices: letters, words, or one fixed text. */
#ifndef ST2C_INPUT_H
#define ST2C_INPUT_H

#include "search/base/base.h"

enum {
    MAX_CLASSES = 64,                    /* in a mask; also the most letters in a run */
    MAX_POSITIONS = 2 * MAX_CLASSES + 4, /* with the fixed texts around them, and a NUL */
    MAX_THREADS = 256,
};

#define DIGITS "0123456789"

/* query.c: the command line */

typedef struct {
    const char *prefix, *suffix;
    const char *alphabet, *charset, *hashes; /* or NULL */
    const char **masks, **word_lists, **operands;
    uint32_t mask_count, word_list_count, operand_count;
    uint32_t initial, min_length, max_length, threads;
    Case letter_case;
    bool wants_help, wants_all, wants_left, is_hex, has_nul, has_length;
} Query;

/* The query borrows the arguments, which a NULL ends. */
Query query_parse(uint32_t initial, char *const *argv);

/* True if the matches are printed as HASH:PASSWORD. */
bool query_has_many_hashes(const Query *query);

void query_print_help(void);

/* lines.c */

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* The text of a list. The path "-" is standard input. */
char *lines_read(const char *path);

/* Takes the first line off *rest, without its byte-order mark and its end. */
Piece lines_take(const char **rest);

/* position.c */

typedef struct {
    uint8_t *bytes;   /* the choices, end to end, as they are hashed */
    uint8_t *written; /* the same as they are printed; NULL if that is no different */
    uint32_t *starts; /* of each choice, and then the end of the last */
    uint32_t count;
    uint32_t shortest, longest; /* of the choices */
} Position;

static inline Piece choice_of(const Position *position, uint32_t index)
{
    const uint32_t start = position->starts[index];
    return (Piece){position->bytes + start, position->starts[index + 1] - start};
}

/* True if each choice is one byte. */
static inline bool position_has_bytes(const Position *position)
{
    return position->shortest == 1 && position->longest == 1;
}

Piece choice_as_written(const Position *position, uint32_t index);

/* An empty one, with room for `count` choices of `size` bytes in all. */
Position position_open(size_t count, size_t size);
void position_add(Position *position, Piece choice);
void position_free(Position *position);

Position position_of_text(Piece text);

/* A choice for each line that is not empty, with $HEX[...] decoded. It takes the list's memory
 * over. */
Position position_of_lines(char *list);

/* True if the text has the form $HEX[70613a7373], in which hashcat spells any bytes. */
bool is_encoded(Piece text);

/* Makes the choices be hashed in that case. */
void position_set_case(Position *position, Case letter_case);

double position_mean_size(const Position *position);

/* sets.c: sets of letters. Of letters that are one in the case, a set keeps the first. */

Position set_of_charset(const char *charset, Case letter_case);
Position set_of_alphabet(const char *alphabet, Case letter_case);

/* The class ?NAME, which is part of `mask`. */
Position set_of_class(char name, const char *mask, Case letter_case);

/* row.c. Counts of candidates are doubles, since they may pass 64 bits. */

typedef struct {
    const Position *positions[MAX_POSITIONS]; /* the first is the prefix */
    uint32_t count;
    uint32_t printed; /* of those; the NUL of --nul is not */
} Row;

/* A candidate, or the start of some: a choice for each position. */
typedef struct {
    uint32_t at[MAX_POSITIONS];
} Choices;

/* Of the positions from `from` up to, but not including, `to`. */
double row_combinations(const Row *row, uint32_t from, uint32_t to);
double row_total(const Row *row);

/* How many candidates come before this one. */
double row_rank(const Row *row, const Choices *choices);

/* Sets those positions to the `index`th of their combinations. Returns what is carried out of the
 * first of them. */
uint32_t row_unrank(const Row *row, Choices *choices, uint32_t from, uint32_t to, uint32_t index);

/* Tells texts with one hash apart, since a pattern may spell one text in two ways. It leaves out
 * the prefix. */
uint32_t row_digest(const Row *row, const Choices *choices);

/* Follows the hash with the candidate. False if the round faults. */
bool row_feed(const Row *row, const Round *round, const Choices *choices, uint32_t *hash);

/* pattern.c: all the candidates, as a row for each mask or for each length */

typedef struct {
    Position prefix, suffix, nul, letters;
    Position classes[UINT8_MAX + 1]; /* by their names; empty where no mask has one */
    Position *words;                 /* one for each list */
    Row *rows; /* they point into the pattern, which therefore must not move */
    uint32_t row_count;
} Pattern;

/* All but the words. */
void pattern_parse(Pattern *pattern, const Query *query);

/* The list is the text of query->word_lists[index]. It takes the list's memory over. */
void pattern_take_words(Pattern *pattern, const Query *query, uint32_t index, char *list);

/* targets.c: the hashes that are searched for. They start zeroed. */

typedef struct {
    uint32_t *hashes; /* once settled: in rising order, each once */
    bool *is_matched;
    uint32_t *digests; /* of each one's first match */
    uint32_t count, capacity, matched;
    bool has_twin; /* two matches have one hash and different texts */
} Targets;

void targets_add(Targets *targets, uint32_t hash);

/* After the last has been added. */
void targets_settle(Targets *targets);

/* The hash's index, or targets->count if it is not one of them. */
uint32_t targets_find(const Targets *targets, uint32_t hash);

void targets_match(Targets *targets, uint32_t index, uint32_t digest);

/* True if another text than this one has matched the hash. */
bool targets_is_twin(const Targets *targets, uint32_t hash, uint32_t digest);

/* hashes.c: one hash as text */

static inline bool starts_with_0x(const char *text)
{
    return text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
}

typedef enum {
    NOTATION_NONE,
    NOTATION_DIGITS,  /* decimal, or with --hex hexadecimal */
    NOTATION_LETTERS, /* some digits are a to f */
    NOTATION_MARKED,  /* as hexadecimal: by 0x before the digits, or by h after them */
} Notation;

/* A word, taken apart as if it were a number. It may have a minus, and a suffix as in C. */
typedef struct {
    Piece word;
    Notation notation;
    const char *digits;
    size_t count; /* of those */
} Numeral;

/* The word lies in a string, where no letter or digit follows it. */
Numeral numeral_of(Piece word);

typedef enum { BASE_DECIMAL = 10, BASE_HEX = 16 } Base;
enum { NO_VALUE = -1 };

/* Letters or a mark make it hexadecimal, and otherwise --hex decides. */
Base numeral_base(Numeral numeral, bool is_hex);

/* NO_VALUE unless it is a number of 32 bits in that base. */
int64_t numeral_value(Numeral numeral, Base base);

/* Why it is no hash by itself, or NULL. */
const char *numeral_problem(Numeral numeral, bool is_hex);

void hashes_add_operands(Targets *targets, const Query *query);
void hashes_print(FILE *stream, const Query *query, uint32_t hash);

/* words.c: a line of a list of hashes, as words in columns */

typedef struct {
    Piece text;    /* empty once the line has no more words */
    size_t column; /* the separators before it */
    bool starts_line, starts_column, ends_column;
    bool is_fraction; /* it follows a decimal point, which is a point right after a digit */
    const char *next; /* where the word after it starts, or the line ends */
    size_t next_column;
} Word;

/* A comment has no words. The line lies in the text of its list. */
Word word_first(Piece line);
Word word_after(Piece line, const Word *word);

/* The digits after a decimal point are no number. */
Numeral word_numeral(const Word *word);

bool word_is_followed_by(const Word *word, const char *text);
size_t word_columns_after(Piece line, const Word *word);
size_t count_digits(Piece text);

/* entry.c: which word of a line is its hash */

enum {
    SMALL_LENGTH = 4, /* the most digits of a small number */
    FULL_LENGTH = 8, /* marked numbers, and those with this many digits or more, are equally long */
};

typedef enum {
    ENTRY_BLANK,   /* the line has no word */
    ENTRY_NO_HASH, /* no number of it counts */
    ENTRY_HASH,
} EntryKind;

/* Why a line may not mean what it seems to. The later ones are graver. */
typedef enum {
    DOUBT_NONE,
    DOUBT_SHORT,  /* the hash has five to seven digits, and a rival; another row may settle that */
    DOUBT_CHANCE, /* the hash is small, and is given twice only if --hex is overruled */
    DOUBT_SMALL,  /* the hash has up to four digits, and a rival */
    DOUBT_TIE,    /* another number might as well be the hash */
    DOUBT_HEX,    /* a word would be a full hash with --hex */
} Doubt;

typedef struct {
    EntryKind kind;
    Piece line;
    Numeral hash;  /* if no number counts: the longest of the others, or an empty word */
    Base base;     /* in which that is read */
    int64_t value; /* of the hash in that base, or NO_VALUE */
    bool is_twice; /* another word has that value in the other base */
    bool is_full;  /* the hash is marked, or has eight digits or more */
    Doubt doubt;
    Piece rival;                          /* the word that casts it */
    size_t columns_before, columns_after; /* of the hash */
} Entry;

Entry entry_of(Piece line, bool is_hex);

/* Why its number is no hash, or NULL. */
const char *entry_problem(const Entry *entry, bool is_hex);

/* True for a hash such as dd or Dec, which --hex makes a number: it has no decimal digit, is not
 * full, and is not given twice. */
bool entry_may_be_word(const Entry *entry);

/* bases.c: a hash that its line gives in both bases */

/* The first word besides the hash that has this value in that base. Its text is empty if there is
 * none, as for NO_VALUE. */
Word counterpart_of(Piece line, Piece hash, int64_t value, Base base);

/* Notes whether the entry's hash has a counterpart, and changes its base if only that gives one. */
void settle_base(Entry *entry);

/* True for a line such as dec,hex above a row of both bases. With --hex, dec is a number. */
bool names_both_bases(const Entry *line, const Entry *row);

/* list.c */

enum { HEADING_LINES = 5 }; /* at most */

/* A list, and its current line. */
typedef struct {
    const Query *query;
    const char *rest;
    unsigned long line;
    Entry entry;
} List;

/* The text is that of query->hashes. */
void list_add_hashes(Targets *targets, const Query *query, const char *text);

/* remarks.c: what is said of a list, at its current line */

/* The first row may be NULL. */
void refuse_for_no_hash(const List *list, const List *first_row) ATTRIBUTES(noreturn);

void refuse_for_doubt(const List *list) ATTRIBUTES(noreturn);
void refuse_for_word(const List *list) ATTRIBUTES(noreturn);
void refuse_for_column(const List *list, const List *first_row) ATTRIBUTES(noreturn);
void refuse_for_base(const List *list, const List *first_row) ATTRIBUTES(noreturn);
void refuse_for_bad_hash(const List *list, const char *problem) ATTRIBUTES(noreturn);
void refuse_for_no_line(const List *list) ATTRIBUTES(noreturn);
void warn_of_heading(const List *lines, size_t count, const List *first_row);
void show_choice(const List *first_row);

#endif
