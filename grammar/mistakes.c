/* The messages for the grammar's mistaken lines. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "grammar/reader.h"

/* The depths are unknown from this word's column on. */
static void lose_track_at(Reader *reader, const Token *word)
{
    reader->place = source_locate(reader->diag->source, reader->place, word->at.offset);
    if (reader->place.column < reader->lost_from)
        reader->lost_from = reader->place.column;
}

/* Reports the word's first character outside ASCII, if it has one: it may look like another, or
 * like nothing at all. */
static bool report_foreign_character(Diag *diag, Span word)
{
    const char *text = diag->source->text + word.offset;
    uint32_t ascii = 0;
    while (ascii < word.size && (uint8_t)text[ascii] < 0x80)
        ascii++;
    if (ascii == word.size)
        return false;

    const Character found = character_at(text + ascii, word.size - ascii);
    if (found.is_utf8) {
        diag_error(diag, word, "unknown word '%s', with the character U+%04" PRIX32,
                   diag_quote(diag, word).text, found.code);
    } else {
        diag_error(diag, word, "unknown word '%s', with the byte 0x%02" PRIX32,
                   diag_quote(diag, word).text, found.code);
        diag_note(diag, "that byte is not UTF-8; save the file as UTF-8");
    }
    return true;
}

static void note_dialect(Reader *reader, Dialect other)
{
    if (reader->evidence.size > 0)
        diag_note_at(reader->diag, reader->evidence,
                     "this word chose the %s dialect; --dialect=%s overrules it",
                     dialect_names[reader->program.dialect], dialect_names[other]);
}

void mistake_unknown(Reader *reader, const Token *word, bool starts_line)
{
    Diag *diag = reader->diag;
    const Dialect dialect = reader->program.dialect;
    const Dialect other = dialect == DIALECT_LOG ? DIALECT_LANES : DIALECT_LOG;
    const Quote quote = diag_quote(diag, word->at);
    const bool is_other = op_find(other, quote.text, strlen(quote.text)) != OP_NONE;
    const OpKind meant = suggest(dialect, quote.text);
    if (starts_line)
        reader->lost_from = 0;
    else
        lose_track_at(reader, word);

    if (is_other)
        diag_error(diag, word->at, "unknown word '%s': only the %s dialect has it", quote.text,
                   dialect_names[other]);
    else if (!report_foreign_character(diag, word->at))
        diag_error(diag, word->at, "unknown word '%s'", quote.text);

    if (suggest_is_joined(dialect, quote.text))
        diag_note(diag, "is a blank missing inside it?");
    else if (meant != OP_NONE)
        diag_note(diag, "did you mean '%s'?", op_table[meant].spelling[dialect]);
    else if (is_other)
        note_dialect(reader, other);
    else if (isdigit((unsigned char)quote.text[0]))
        diag_note(diag, "a number is all decimal digits, or 0x and hexadecimal digits");
    else if (starts_line && isgraph((unsigned char)quote.text[0]))
        diag_note(diag, "if this line is a title or a remark, start it with '#'");
}

void mistake_range(Reader *reader, const Token *number)
{
    Diag *diag = reader->diag;
    const Quote quote = diag_quote(diag, number->at);
    const bool is_negative = quote.text[0] == '-';
    diag_error(diag, number->at, "%s is %s: numbers are " NUMBER_RANGE, quote.text,
               is_negative ? "negative" : "too large");
    uint32_t magnitude = 0;
    if (is_negative && number_parse(quote.text + 1, strlen(quote.text + 1), &magnitude))
        diag_note(diag, "in 32 bits it wraps to %" PRIu32, 0u - magnitude);
}

void mistake_bare_number(Reader *reader, const Token *number)
{
    const Quote quote = diag_quote(reader->diag, number->at);
    reader->lost_from = 0;
    diag_error(reader->diag, number->at, "a log's line starts with an instruction, not a number");
    diag_note(reader->diag, "did you mean 'push %s'?", quote.text);
}

void mistake_no_number(Reader *reader, const Token *word, const Token *found)
{
    Diag *diag = reader->diag;
    const char *name = op_table[word->op.kind].spelling[DIALECT_LOG];
    reader->lost_from = 0;
    if (!found)
        diag_error(diag, word->at, "'%s' needs a number after it, on the same line", name);
    else if (!report_foreign_character(diag, found->at))
        diag_error(diag, found->at, "'%s' needs a number, not '%s'", name,
                   diag_quote(diag, found->at).text);
    diag_note(diag, "numbers are " NUMBER_RANGE ", in decimal or 0x hexadecimal");
}

void mistake_extra(Reader *reader, const Token *word, const Token *extra)
{
    Diag *diag = reader->diag;
    const char *name = op_table[word->op.kind].spelling[DIALECT_LOG];
    const Quote quote = diag_quote(diag, extra->at);
    reader->lost_from = 0;
    if (isdigit((unsigned char)quote.text[0])) {
        diag_error(diag, extra->at, "extra number %s: '%s' takes %s", quote.text, name,
                   op_takes_number(word->op.kind) ? "only one" : "none");
        if (word->op.kind == OP_DUP && (extra->op.value == 2 || extra->op.value == 3))
            diag_note(diag, "did you mean 'dup%" PRIu32 "'?", extra->op.value);
    } else if (!report_foreign_character(diag, extra->at)) {
        diag_error(diag, extra->at, "extra word '%s' after '%s'", quote.text, name);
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
