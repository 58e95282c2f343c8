/* What the front end's stages share while they read one source. */
#ifndef READER_H
#define READER_H

#include "grammar/program.h"

/* scan.l */

/* The value of a token of parse.y. */
typedef struct {
    Op op;
    Span at;
} Token;

typedef struct {
    void *flex;
    const Source *source;
    Dialect dialect;
    size_t copied;    /* the bytes that flex has been given */
    uint32_t scanned; /* and those that it has matched */
    size_t trailer;   /* where the blanks, line ends and Ctrl-Zs at the source's end start */
} Scanner;

void scanner_open(Scanner *scanner, const Source *source, Dialect dialect);

/* Returns a kind of token from parse.y. */
int scanner_next(Token *token, void *flex);

void scanner_close(Scanner *scanner);

/* outline.c */

/* A word that only one dialect has. */
typedef struct {
    Dialect dialect;
    Span at; /* empty if there is none */
} Evidence;

typedef struct {
    uint32_t tokens, numbers;
    uint32_t unknown, prose; /* words of neither dialect, and those that start with a letter */
    Span start[2];           /* its first two tokens */
    Span html;               /* the first that holds some */
    Evidence word, number;   /* the first of each */
} Outline;

/* Sums up the next line that has a word, with a scanner for lanes. False if there is none, or
 * the source turns out not to be text. */
bool outline_next(Scanner *scanner, Outline *line);

/* dialect.c */

Evidence dialect_detect(const Source *source);

/* reader.c: the parser's actions */

/* A word of a lane, and when it runs. */
typedef struct {
    Token token;
    Place place;
    uint64_t turn; /* the column in which it acts, and in the low bits its rank in that column */
} Word;

/* What the checks know of a lane besides its depth. */
typedef struct {
    size_t first, last;  /* its words, in Reader.words */
    bool follows_blank;  /* a blank line lies between it and the lane above */
    size_t checked;      /* its words so far */
    size_t last_short;   /* the last of those, from 1, that lacked values; 0 if none did */
    size_t covering;     /* its latest word to start by the current column, or else its first */
    const Word *arrival; /* the latest move that landed on it */
} LaneState;

/* True if its latest word lacked values. */
static inline bool lane_is_short(const LaneState *state)
{
    return state->last_short > 0 && state->last_short == state->checked;
}

typedef struct {
    Diag *diag;
    Scanner scanner;
    Evidence evidence; /* for the dialect */
    bool has_started;  /* the parser has been told the dialect */
    bool is_surveyed;  /* paste.c has had its say */

    Program program;
    LaneState *states; /* one for each of program.lanes */
    Word *words;       /* of lanes, in the order of the text */
    size_t word_count;
    size_t op_capacity, lane_capacity, word_capacity;
    Place place;        /* of the latest of the words */
    bool follows_blank; /* a blank line has come since */
    bool has_move;      /* among the words */
    bool takes_input;   /* a word that has been checked takes the hash or the byte */

    /* After a word whose effect is unknown, so are all depths, and a lack of values is no news.
     * Lanes are checked only once all are read, so this is a time: what runs earlier is checked. */
    uint64_t lost_from; /* a column; UINT64_MAX for never */
    uint64_t now;       /* the column that is being checked; always 0 in a log */
} Reader;

static inline bool reader_is_lost(const Reader *reader)
{
    return reader->now >= reader->lost_from;
}

/* `number` is NULL if the word has none. */
void read_instruction(Reader *reader, const Token *word, const Token *number);

void read_lane(Reader *reader);
void read_lane_word(Reader *reader, const Token *token);

/* clock.c. Makes the program of the lanes' words, in the order in which they run, and checks it. */
void clock_order(Reader *reader);

/* check.c */

/* Checks the next word to run, and applies it to its lane's depth. True if it reports that the word
 * lacks values. */
bool check_word(Reader *reader, const Token *word);

/* The same for a word of lanes, which may be a move. */
bool check_lane_word(Reader *reader, const Token *word);

/* Checks what the lanes hold when a round is over. */
void check_round_end(Reader *reader);

/* mistakes.c: the messages for the grammar's mistaken lines */

void mistake_unknown(Reader *reader, const Token *word);

/* The `rest` of the line is passed over. It has a kind if the dialect has a word of it. */
void mistake_unknown_line(Reader *reader, const Token *word, const Token *rest);

void mistake_range(Reader *reader, const Token *number);
void mistake_bare_number(Reader *reader, const Token *number);

/* `found` stands in the number's place; NULL if nothing does. */
void mistake_no_number(Reader *reader, const Token *word, const Token *found);

/* `extra` follows a whole instruction, which starts with `word` and ends with `before`. */
void mistake_extra(Reader *reader, const Token *word, const Token *before, const Token *extra);

/* Stops the reading. */
void mistake_not_text(Reader *reader, const Token *word, bool is_utf16);

/* paste.c */

/* At the first mistake: true if it comes of what was copied with the program, which is reported. */
bool paste_explains(Reader *reader, Span mistake);

/* Adds a note if the lines seem to be numbered. True if little else could explain that. */
bool paste_ask_about_numbers(Diag *diag);

/* suggest.c: what an unknown word was meant to be */

/* How the dialect says it, or NULL. */
const char *suggest(Dialect dialect, const char *word);

/* The dialect's words, as a list for a message. */
Text suggest_all(Dialect dialect);

/* True if the word is two of the dialect's with no blank between them, as in `push5` or `31*`. */
bool suggest_is_joined(Dialect dialect, const char *word);

#endif
