/* The search, from the bottom up. A section names the file that owns its values and writes them.
 *
 * A candidate is a row of positions, each with a list of choices: letters, words, or one fixed
 * text. The row is cut into a stem, a tail and an ending. Threads take the stems in order, in jobs,
 * and hash each shared start once. They try each choice of the tail on a batch of stems at a time,
 * in vectors. A table then tells whether some ending leads from there to a wanted hash.
 *
 * A function that takes `messages` says there why it returns false. Only a lack of memory and a
 * failed write end the process. st2c pastes all these files into one, so no two may share a static
 * name. */
#ifndef ST2C_SEARCH_H
#define ST2C_SEARCH_H

#define _GNU_SOURCE 1 /* POSIX, also under -std=c99, and which cores may be used */
#define _FILE_OFFSET_BITS 64

#include "../command.h"
#include "round.h"

enum {
    MAX_CLASSES = 64,                    /* in a mask; also the most letters in a run */
    MAX_POSITIONS = 2 * MAX_CLASSES + 4, /* with the fixed texts around them, and a NUL */
    MAX_THREADS = 256,
};

/* system.c */

/* Like realloc and calloc, but they exit if there is not the memory. */
void *resize(void *memory, size_t size);
bool *all_false(size_t count);
void exit_without_memory(void);

/* Like malloc, for a block that is read at random. */
void *allocate_large(size_t size);

uint32_t usable_cores(void);
double seconds_now(void);
bool is_terminal(FILE *stream);

typedef struct {
    uint8_t *bytes; /* for free(), even after a failure */
    size_t size;
} Contents;

/* The path "-" is standard input. */
bool read_file(Contents *contents, const char *path, FILE *messages);

/* text.c */

Piece piece_of(const char *text);
Piece piece_after(Piece piece, size_t skipped);

bool starts_with_one_of(Piece text, const char *bytes);

/* Calls print_error, and returns false. */
bool refuse(FILE *messages, const char *message, const char *subject, const char *reason);

/* Takes the first line off a list, without its LF, CR LF or CR and its byte-order mark. */
Piece take_line(Piece *list);

typedef enum { CASE_AS_WRITTEN, CASE_LOWER, CASE_UPPER } Case;

/* Only ASCII letters change. */
uint8_t in_case(uint8_t byte, Case letter_case);

/* query.c: the command line */

typedef struct {
    const char *prefix, *suffix;
    const char *alphabet, *charset, *words, *hashes; /* or NULL */
    const char **masks, **operands;
    uint32_t mask_count, operand_count;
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

/* A choice for each line that is not empty. It takes the list's memory over. */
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

/* Follows the hash with the candidate. False if the round faults. */
bool row_feed(const Row *row, const Round *round, const Choices *choices, uint32_t *hash);

/* pattern.c: all the candidates, as a row for each mask or for each length */

typedef struct {
    Position prefix, suffix, nul, letters, words;
    Position *parts; /* the masks' other classes, and their fixed texts */
    uint32_t part_count;
    Row *rows; /* they point into the pattern, which therefore must not move */
    uint32_t row_count;
} Pattern;

/* All but the words. The pattern must be freed even if this fails. */
bool pattern_parse(Pattern *pattern, const Query *query, FILE *messages);

/* It takes the list's memory over. */
bool pattern_take_words(Pattern *pattern, const Query *query, Contents list, FILE *messages);

void pattern_free(Pattern *pattern);

/* targets.c: the hashes that are searched for. They start zeroed. */

typedef struct {
    uint32_t *hashes; /* once settled: in rising order, each once */
    bool *is_matched;
    uint32_t count, capacity, matched;
} Targets;

bool targets_add(Targets *targets, uint32_t hash, FILE *messages);

/* After the last has been added. */
bool targets_settle(Targets *targets, FILE *messages);

/* The hash's index, or targets->count if it is not one of them. */
uint32_t targets_find(const Targets *targets, uint32_t hash);

void targets_match(Targets *targets, uint32_t index);
void targets_free(Targets *targets);

/* fields.c: a line of a list of hashes */

/* Without the blanks at its start and its comment. Empty if it has only separators, as has the
 * empty row of a spreadsheet. */
Piece fields_of(Piece line);

/* Takes the first field off them, with the separators after it. If a colon is among those, all the
 * rest is taken too: it is a password, as in the search's own output. */
Piece fields_take(Piece *fields);

/* hashes.c: hashes as text */

bool hashes_add_operands(Targets *targets, const Query *query, FILE *messages);

/* The list is the contents of query->hashes. */
bool hashes_add_list(Targets *targets, const Query *query, Piece list, FILE *messages);

void hashes_print(FILE *stream, const Query *query, uint32_t hash);

/* wanted.c: the targets that a row is searched for */

typedef struct {
    uint32_t *indices; /* of targets, in rising order */
    uint32_t count;
    bool *was_wanted; /* for each target: in this row or an earlier one */
} Wanted;

Wanted wanted_open(const Targets *targets);

/* Leaves out what the row cannot have, and, without --all, what is matched. */
void wanted_choose(Wanted *wanted, const Targets *targets, const Row *row, const Round *round,
                   const Query *query);

/* Says why the hash was never wanted. */
void wanted_explain(FILE *stream, uint32_t hash, const Round *round, const Query *query);

void wanted_free(Wanted *wanted);

/* table.c: for each ending and each wanted hash, the hash from which the one leads to the other */

typedef struct {
    uint32_t marks; /* two bits for each of its entries: a Bloom filter, where most misses end */
    uint32_t first; /* its first entry, plus 1; or 0 */
} Bucket;

typedef struct {
    const Wanted *wanted;
    uint32_t ending;  /* the position at which it starts */
    uint32_t count;   /* of entries: for each ending in order, one for each wanted hash */
    uint32_t *starts; /* for each entry: the hash that its ending must start from */
    uint32_t *links;  /* for each entry: the next in its bucket, plus 1; or 0 */
    Bucket *buckets;
    uint32_t shift; /* from a scrambled hash to its bucket */
} Table;

/* The factor is 2^32 over the golden ratio, which spreads hashes that lie close together. */
static inline uint32_t scrambled(uint32_t hash)
{
    return hash * 2654435761u;
}

static inline uint32_t marks_of(uint32_t hash)
{
    return (uint32_t)1 << (scrambled(hash) >> 1 & 31) | (uint32_t)1 << (scrambled(hash) >> 6 & 31);
}

/* Makes the entry the bucket's first. Returns the one that was, plus 1; or 0. */
static inline uint32_t bucket_add(Bucket *bucket, uint32_t hash, uint32_t entry)
{
    const uint32_t next = bucket->first;
    *bucket = (Bucket){bucket->marks | marks_of(hash), entry + 1};
    return next;
}

/* The first entry that starts from the hash, or the next after entry `after` - 1; plus 1, or 0. */
static inline uint32_t table_find(const Table *table, uint32_t hash, uint32_t after)
{
    const Bucket *bucket = &table->buckets[scrambled(hash) >> table->shift];
    uint32_t link = after > 0 ? table->links[after - 1] : bucket->first;
    while (link != 0 && table->starts[link - 1] != hash)
        link = table->links[link - 1];
    return link;
}

/* Where the ending starts, for a reversible round and a table of at most `limit` entries. */
uint32_t table_choose_ending(const Row *row, uint32_t hashes, double limit);

/* Chooses the ending and makes room. At least one hash must be wanted. */
Table table_open(const Row *row, const Round *round, const Wanted *wanted);

/* It may be called again once fewer hashes are wanted. */
void table_fill(Table *table, const Row *row, const Round *round, const Targets *targets);

void table_free(Table *table);

/* filter.c */

/* Lists the places in a batch of the hashes that the table may hold, and returns their count. */
typedef uint32_t Filter(uint8_t *restrict places, const uint32_t *restrict hashes,
                        const Table *table);

Filter *filter_pick(InstructionSet instructions);

/* jobs.c. A job's stems have the same choices before the position `split`, a range of choices
 * there, and every choice after it. */

enum { MAX_STEMS = 1 << 14 }; /* of one job */

/* How a row is cut. In the tail, only the first position varies. */
typedef struct {
    uint32_t split, tail, ending; /* positions */
    uint32_t range;               /* a full job's choices at the split */
    double reach;                 /* jobs start only among this many candidates */
} Cuts;

typedef struct {
    Choices first;  /* its first candidate */
    uint32_t range; /* its choices at the split */
    uint32_t hash;  /* of what comes before the split */
} Job;

/* A match's places: in its job's stems, in the tail's choices and in the table. */
typedef struct {
    uint32_t stem, tail, entry;
} Match;

/* What every thread reads, and none changes, while a row is searched. */
typedef struct {
    const Round *round;
    const Query *query;
    const Row *row;
    const Table *table;
    Cuts cuts;
} Task;

/* The jobs of a task that are yet to be handed out. */
typedef struct {
    Choices next;
    uint32_t hashes[MAX_POSITIONS]; /* before each of those choices, so that each is found once */
    uint32_t hashed;                /* the last position for which that holds */
    bool is_empty;
} Queue;

Cuts jobs_cut(const Row *row, uint32_t ending, uint32_t threads);

/* Under a long tail, an early match would wait for its whole batch. These cuts, with an empty tail,
 * try the first few stems in order. Where the tail is short, they reach no candidate. */
Cuts jobs_cut_opening(const Row *row, Cuts usual, uint32_t threads);

/* The jobs from the one that starts with these choices on. */
Queue jobs_from(const Task *task, const Choices *first);

/* False if none is left. */
bool jobs_take(Queue *queue, const Task *task, Job *job);

Choices jobs_spell(const Task *task, const Job *job, Match match);

/* batches.c: hashing in vectors. Arrays of hashes are read and written in whole batches, so each
 * needs room for one more. */

/* What one thread needs for that. */
typedef struct {
    const Round *round;
    uint32_t spare[2][BATCH];
    uint8_t repeated[256][BATCH]; /* a batch of each byte */
} Hasher;

void batch_prepare(Hasher *hasher, const Round *round);

/* Follows each hash of a batch with the same text. The results last until the next call. */
static inline const uint32_t *batch_feed(Hasher *hasher, const uint32_t *hashes, Piece text)
{
    for (size_t i = 0; i < text.size; i++) {
        uint32_t *next = hasher->spare[hashes == hasher->spare[0]];
        hasher->round->loops.step(next, hashes, hasher->repeated[text.bytes[i]]);
        hashes = next;
    }
    return hashes;
}

/* Follows each of up to a batch of hashes with its own choice. */
void batch_follow(const Round *round, uint32_t *hashes, uint32_t count, const Position *position,
                  const uint32_t *choices);

/* Follows one hash with each of `count` choices, from the choice `first` on. */
void batch_spread(const Round *round, uint32_t *to, uint32_t hash, const Position *position,
                  uint32_t first, uint32_t count);

/* Follows each of `count` hashes with each choice, in order. */
void batch_extend(Hasher *hasher, uint32_t *to, const uint32_t *from, uint32_t count,
                  const Position *position);

/* worker.c: finds a job's matches, in order */

/* Where they go. Each function returns false if the job need look no further. */
typedef struct {
    bool (*take)(void *owner, Match match);
    bool (*check_in)(void *owner); /* called every few milliseconds */
    void *owner;
} Sink;

typedef struct Worker Worker;

/* NULL if there is not the memory. */
Worker *worker_open(const Task *task, Sink sink);
void worker_do(Worker *worker, const Job *job);
void worker_free(Worker *worker);

/* signals.c. Between a hold and a release, Ctrl-C and its kin wait, if the stream is a file. */

void signals_watch(FILE *stream);
void signals_hold(void);
void signals_release(void);

/* printer.c: the matches, in whole lines however the search ends */

typedef struct {
    FILE *stream;
    const Query *query;
    bool is_terminal;
    size_t waiting; /* bytes in the stream's buffer */
} Printer;

Printer printer_open(FILE *stream, const Query *query);
void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices);
void printer_add_unmatched(Printer *printer, const Targets *targets);

/* It must follow the lines soon, since signals wait for it. Exits if a write has failed. */
void printer_flush(Printer *printer);

/* progress.c: the progress line, on a terminal */

typedef struct {
    FILE *stream; /* NULL if no line is wanted */
    const Query *query;
    uint32_t row;            /* its index in the pattern */
    double started, updated; /* in seconds */
    bool is_shown;
} Progress;

Progress progress_start(FILE *stream, const Query *query, uint32_t row, double now);

/* `done` and `total` count the row's candidates. */
void progress_show(Progress *progress, double done, double total, uint32_t matched, double now);
void progress_hide(Progress *progress);

/* crew.c: the threads */

/* Prints the matches from *place on, marks their targets, and moves *place to where it stopped. */
typedef enum {
    STOP_AT_END,    /* of the cuts' reach, or of the row */
    STOP_ALL_FOUND, /* at the last match */
    STOP_TO_REFILL, /* the table, which is slowed by hashes that are no longer wanted */
} Stop;

Stop crew_search(const Task *task, Choices *place, Targets *targets, Printer *printer,
                 Progress *progress);

/* sample.c */

typedef struct {
    const Row *row;
    const Round *round;
    uint32_t start;    /* the hash after the prefix */
    double population; /* it draws from this many candidates, at the row's start */
    uint32_t count, drawn;
    uint64_t random;
} Sampler;

typedef struct {
    uint32_t hashes[BATCH];
    uint32_t digests[BATCH]; /* of the texts, since a pattern may spell one text in two ways */
} Draws;

Sampler sampler_open(const Row *row, const Round *round, uint32_t initial, double population,
                     double count, uint64_t seed);

/* Returns how many it drew: at most a batch, and 0 once it has drawn them all. */
uint32_t sampler_draw(Sampler *sampler, Draws *draws);

/* chance.c */

#define DOUBTFUL_CHANCE 0.01 /* from here on, a match draws a warning */

typedef struct {
    const Round *round;
    const Pattern *pattern;
    uint32_t initial;
    double tried;       /* the pattern's first candidates: at least one */
    uint32_t first_row; /* from which a true password may come */
} Survey;

/* The matches that chance alone would give among the tried candidates. */
double chance_of(const Survey *survey, uint32_t hashes);

/* verdict.c: what is said when the search is over */

typedef struct {
    double tried;  /* candidates, in all rows up to where the search stopped */
    double chance; /* the matches among them that chance alone would give */
} Outcome;

void verdict_print(FILE *stream, const Round *round, const Query *query, const Targets *targets,
                   const Wanted *wanted, Outcome outcome);

#endif
