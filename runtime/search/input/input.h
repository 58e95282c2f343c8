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

/* The query borrows the arguments, and must be freed even if this fails. */
bool query_parse(Query *query, uint32_t initial, int argc, char *const *argv, FILE *messages);

/* True if the matches are printed as HASH:PASSWORD. */
bool query_has_many_hashes(const Query *query);

void query_print_help(FILE *stream);
void query_free(Query *query);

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

Piece choice_as_written(const Position *position, uint32_t index);

/* An empty one, with room for `count` choices of `size` bytes in all. */
Position position_open(size_t count, size_t size);
void position_add(Position *position, Piece choice);

Position position_of_text(Piece text);

/* A choice for each line that is not empty, with $HEX[...] decoded. It takes the list's memory
 * over. */
Position position_of_lines(Contents list);

/* Makes the choices be hashed in that case. */
void position_set_case(Position *position, Case letter_case);

double position_mean_size(const Position *position);
void position_free(Position *position);

/* sets.c: sets of letters. Of letters that are one in the case, a set keeps the first. It must be
 * freed even if its function fails. */

bool set_of_charset(Position *set, const char *charset, Case letter_case, FILE *messages);
Position set_of_alphabet(const char *alphabet, Case letter_case, FILE *messages);

/* The class ?NAME, which is part of `mask`. */
bool set_of_class(Position *set, char name, const char *mask, Case letter_case, FILE *messages);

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
 * the prefix. Any mixing will do that no round is likely to share. */
uint32_t row_digest(const Row *row, const Choices *choices);

static inline uint32_t digest_step(uint32_t digest, uint32_t byte)
{
    const uint32_t sum = digest + byte + 1;
    return (sum ^ sum >> 11) * 0x2C9277B5u;
}

/* Follows the hash with the candidate. False if the round faults. */
bool row_feed(const Row *row, const Round *round, const Choices *choices, uint32_t *hash);

/* pattern.c: all the candidates, as a row for each mask or for each length */

typedef struct {
    Position prefix, suffix, nul, letters;
    Position classes[UINT8_MAX + 1]; /* by their names; empty where no mask has one */
    Position *words;                 /* one for each list */
    Position *texts;                 /* the masks' fixed texts */
    uint32_t word_list_count, text_count;
    Row *rows; /* they point into the pattern, which therefore must not move */
    uint32_t row_count;
} Pattern;

/* All but the words. The pattern must be freed even if this fails. */
bool pattern_parse(Pattern *pattern, const Query *query, FILE *messages);

/* The list is the contents of query->word_lists[index]. It takes the list's memory over. */
bool pattern_take_words(Pattern *pattern, const Query *query, uint32_t index, Contents list,
                        FILE *messages);

void pattern_free(Pattern *pattern);

/* targets.c: the hashes that are searched for. They start zeroed. */

typedef struct {
    uint32_t *hashes; /* once settled: in rising order, each once */
    bool *is_matched;
    uint32_t *digests; /* of each one's first match */
    uint32_t count, capacity, matched;
    double printed; /* matches */
    bool has_twin;  /* two of those have one hash and different texts */
} Targets;

bool targets_add(Targets *targets, uint32_t hash, FILE *messages);

/* After the last has been added. */
bool targets_settle(Targets *targets, FILE *messages);

/* The hash's index, or targets->count if it is not one of them. */
uint32_t targets_find(const Targets *targets, uint32_t hash);

void targets_match(Targets *targets, uint32_t index, uint32_t digest);

/* True if another text than this one has matched the hash. */
bool targets_is_twin(const Targets *targets, uint32_t hash, uint32_t digest);

void targets_free(Targets *targets);

/* hashes.c: one hash as text */

/* A text, taken apart as if it were a number. */
typedef struct {
    bool is_negative, has_0x;
    Piece digits;
    uint32_t highest; /* of their values; NO_DIGIT if one is no digit, or there is none */
} Numeral;

Numeral numeral_of(Piece field);

/* Where the hashes go, and where the current one comes from. */
typedef struct {
    Targets *targets;
    const Query *query;
    FILE *messages;
    unsigned long line; /* of the list; 0 for an argument */
} Intake;

bool intake_add(const Intake *intake, Piece text);

/* These put the place first. The second is like refuse(). */
void intake_start_message(const Intake *intake, const char *start);
bool intake_refuse(const Intake *intake, const char *message, Piece text, const char *reason);

/* A long text is cut short. */
void print_quoted(FILE *stream, Piece text);

bool hashes_add_operands(Targets *targets, const Query *query, FILE *messages);
void hashes_print(FILE *stream, const Query *query, uint32_t hash);

/* fields.c: a line of a list of hashes */

#define CELL_ENDS ",;\t|="

/* Past these limits, cells and words share a column. */
enum { MAX_CELLS = 64, MAX_WORDS = 16, LAST_COLUMN = MAX_CELLS * MAX_WORDS };

typedef struct {
    Piece line, text, rest;
    Numeral numeral;
    uint32_t column;
    uint32_t count,
        cells;      /* of the fields up to this one, empty ones too; of the cells before it */
    uint32_t words; /* of its cell, up to this one */
    bool follows_colon, in_password, has_met_number, is_unclosed;
} Field;

/* From this, field_next leads to the line's first field. It is false after the last. */
Field field_before(Piece line);
bool field_next(Field *field);

/* columns.c: which column of a list holds the hashes */

typedef struct {
    uint32_t index;
    uint32_t also; /* another that is the same field on most lines; or the same index */
    bool has_long; /* some of its hashes have eight digits or 0x */
} Column;

/* True if the field counts as a number. */
bool column_counts(const Field *field, bool is_hex);

/* False if the list is ambiguous. If no column holds numbers, it gives the first. */
bool column_find(Column *column, Intake *intake, Piece list);

/* list.c. The list is the contents of query->hashes. */
bool list_add_hashes(Targets *targets, const Query *query, Piece list, FILE *messages);

#endif
