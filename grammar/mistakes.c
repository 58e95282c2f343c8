/* The messages for the grammar's mistaken lines. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "grammar/reader.h"

/* The depths are unknown from this column on. False if there is no more to say of the mistake. */
static bool begin(Reader *reader, const Token *mistake, uint32_t column)
{
    if (column < reader->lost_from)
        reader->lost_from = column;
    return !paste_explains(reader, mistake->at);
}

/* The spaces of typography, and those of no width. */
static bool is_odd_space(uint32_t code)
{
    return (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x205F ||
           code == 0x3000 || code == 0xFEFF;
}

/* Reports the word's first character outside visible ASCII, if it has one: it may look like
 * another, or like nothing at all. */
static bool report_foreign_character(Diag *diag, Span word)
{
    const char *text = diag->source->text + word.offset;
    uint32_t ascii = 0;
    while (ascii < word.size && isgraph((unsigned char)text[ascii]))
        ascii++;
    if (ascii == word.size)
        return false;

    const Character found = character_at(text + ascii, word.size - ascii);
    if (found.is_utf8) {
        diag_error(diag, word, "unknown word '%s', with the character U+%04" PRIX32,
                   diag_quote(diag, word).text, found.code);
        if (is_odd_space(found.code))
            diag_note(diag, "that is no plain space; put one in its place, or remove it");
    } else {
        diag_error(diag, word, "unknown word '%s', with the byte 0x%02" PRIX32,
                   diag_quote(diag, word).text, found.code);
        diag_note(diag, "that byte is not UTF-8; save the file as UTF-8");
    }
    return true;
}

static void note_dialect(Reader *reader, Dialect other)
{
    if (reader->evidence.at.size > 0)
        diag_note_at(reader->diag, reader->evidence.at,
                     "this word chose the %s dialect; --dialect=%s overrules it",
                     dialect_names[reader->program.dialect], dialect_names[other]);
}

static void note_words(Diag *diag, Dialect dialect)
{
    Text words = suggest_all(dialect);
    diag_note(diag, "the %s dialect has %s: %s", dialect_names[dialect],
              dialect == DIALECT_LOG ? "these words" : "numbers and these words", words.bytes);
    text_free(&words);
}

/* True if nothing is known of what the word was meant to be. */
static bool report_unknown(Reader *reader, const Token *word)
{
    Diag *diag = reader->diag;
    const Dialect dialect = reader->program.dialect;
    const Dialect other = dialect == DIALECT_LOG ? DIALECT_LANES : DIALECT_LOG;
    const Quote quote = diag_quote(diag, word->at);
    const bool is_other = op_find(other, quote.text, strlen(quote.text)) != OP_NONE;
    const bool is_foreign = report_foreign_character(diag, word->at);
    const char *meant = suggest(dialect, quote.text);
    if (is_other)
        diag_error(diag, word->at, "unknown word '%s': only the %s dialect has it", quote.text,
                   dialect_names[other]);
    else if (!is_foreign)
        diag_error(diag, word->at, "unknown word '%s'", quote.text);

    if (suggest_is_joined(dialect, quote.text))
        diag_note(diag, "is a blank missing inside it?");
    else if (meant)
        diag_note(diag, "did you mean '%s'?", meant);
    else if (is_other)
        note_dialect(reader, other);
    else if (isdigit((unsigned char)quote.text[0]) && !is_foreign)
        diag_note(diag, "a number is all decimal digits, or 0x and hexadecimal digits");
    else
        return !is_foreign;
    return false;
}

void mistake_unknown(Reader *reader, const Token *word)
{
    reader->place = source_locate(reader->diag->source, reader->place, word->at.offset);
    if (begin(reader, word, reader->place.column) && report_unknown(reader, word))
        note_words(reader->diag, reader->program.dialect);
}

/* As in `push(1)` or `*dup`: the first letters in it are one of the dialect's words. */
static bool hides_word(Dialect dialect, const char *word)
{
    const char *start = word + strcspn(word, LETTERS);
    return *start && op_find(dialect, start, strspn(start, LETTERS)) != OP_NONE;
}

/* A # is advised only where it would drop nothing of the program. */
void mistake_unknown_line(Reader *reader, const Token *word, const Token *rest)
{
    const Dialect dialect = reader->program.dialect;
    if (!begin(reader, word, 0) || !report_unknown(reader, word))
        return;
    note_words(reader->diag, dialect);
    if (rest->op.kind == OP_NONE && !hides_word(dialect, diag_quote(reader->diag, word->at).text))
        diag_note(reader->diag, "if this line is a title or a remark, start it with '#'");
}

void mistake_range(Reader *reader, const Token *number)
{
    Diag *diag = reader->diag;
    const Quote quote = diag_quote(diag, number->at);
    const bool is_negative = quote.text[0] == '-';
    diag_error(diag, number->at, "%s is %s: numbers are " NUMBER_RANGE, quote.text,
               is_negative ? "negative" : "too large");
    uint32_t magnitude = 0;
    if (is_negative && parse_number(quote.text + 1, &magnitude))
        diag_note(diag, "in 32 bits it wraps to %" PRIu32, 0u - magnitude);
}

void mistake_bare_number(Reader *reader, const Token *number)
{
    const Quote quote = diag_quote(reader->diag, number->at);
    if (!begin(reader, number, 0))
        return;
    diag_error(reader->diag, number->at, "a log's line starts with an instruction, not a number");
    diag_note(reader->diag, "did you mean 'push %s'?", quote.text);
    if (reader->program.count == 0)
        diag_note(reader->diag, "if this line is a title, start it with '#'");
}

void mistake_no_number(Reader *reader, const Token *word, const Token *found)
{
    Diag *diag = reader->diag;
    const char *name = op_table[word->op.kind].spelling[DIALECT_LOG];
    if (!begin(reader, word, 0))
        return;
    if (!found)
        diag_error(diag, word->at, "'%s' needs a number after it, on the same line", name);
    else if (!report_foreign_character(diag, found->at))
        diag_error(diag, found->at, "'%s' needs a number, not '%s'", name,
                   diag_quote(diag, found->at).text);
    diag_note(diag, "numbers are " NUMBER_RANGE ", in decimal or 0x hexadecimal");
}

void mistake_extra(Reader *reader, const Token *word, const Token *before, const Token *extra)
{
    Diag *diag = reader->diag;
    const char *name = op_table[word->op.kind].spelling[DIALECT_LOG];
    const Quote quote = diag_quote(diag, extra->at);
    if (!begin(reader, extra, 0))
        return;
    if (isdigit((unsigned char)quote.text[0])) {
        diag_error(diag, extra->at, "extra number %s: '%s' takes %s", quote.text, name,
                   op_takes_number(word->op.kind) ? "only one" : "none");
        if (word->op.kind == OP_DUP && (extra->op.value == 2 || extra->op.value == 3))
            diag_note(diag, "did you mean 'dup%" PRIu32 "'?", extra->op.value);
    } else if (!report_foreign_character(diag, extra->at)) {
        diag_error(diag, extra->at, "extra word '%s' after '%s'", quote.text,
                   diag_quote(diag, before->at).text);
        diag_note(diag, "a log has one instruction a line, and a comment starts with '#'");
    }
}

void mistake_not_text(Reader *reader, const Token *word, bool is_utf16)
{
    if (is_utf16) {
        diag_error(reader->diag, (Span){0}, "this file is UTF-16; save it as UTF-8");
    } else {
        diag_error(reader->diag, word->at, "a NUL byte: this is not a text file");
        diag_note(reader->diag, "if it is UTF-16, save it as UTF-8");
    }
    reader->diag->stopped = true;
}
