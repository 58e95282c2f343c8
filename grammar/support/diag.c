/* Diagnostics, in the form that gcc gives them. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grammar/support/source.h"

enum {
    ERROR_LIMIT = 20,
    WARNING_LIMIT = 5, /* of each kind */
    WINDOW = 100,      /* bytes of a long line that are shown */
    WINDOW_LEAD = 70,  /* of which before the word, at most */
};

typedef struct {
    const char *label, *colour;
} Severity;

static const Severity error = {"error", "\033[1;31m"};
static const Severity warning = {"warning", "\033[1;35m"};
static const Severity note = {"note", "\033[1;36m"};
static const char bold[] = "\033[1m", green[] = "\033[1;32m", plain[] = "\033[0m";

static const char *const warning_names[WARNING_COUNT] = {"timing", "left-over", "blank-line"};

Diag diag_open(const Source *source, WarningMode mode)
{
    const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");
    const bool colour = isatty(STDERR_FILENO) && !(no_colour && *no_colour) &&
                        !(terminal && strcmp(terminal, "dumb") == 0);
    return (Diag){source, stderr, colour, .mode = mode};
}

static void paint(const Diag *diag, const char *colour)
{
    if (diag->colour)
        fputs(colour, diag->stream);
}

/* Moves a cut back, so that it does not split a character of UTF-8. */
static size_t whole_characters(const char *text, size_t cut)
{
    for (uint32_t steps = 0; steps < 3 && cut > 0 && (text[cut] & 0xC0) == 0x80; steps++)
        cut--;
    return cut;
}

/* In a terminal's columns. The common blocks are enough to put a caret under a word. */
static uint32_t width_of(Character character)
{
    static const struct {
        uint32_t first, last, width;
    } blocks[] = {{0x0300, 0x036F, 0},  {0x20D0, 0x20FF, 0}, {0xFE00, 0xFE0F, 0},
                  {0x1100, 0x115F, 2},  {0x2E80, 0xA4CF, 2}, {0xAC00, 0xD7A3, 2},
                  {0xF900, 0xFAFF, 2},  {0xFF00, 0xFF60, 2}, {0x1F300, 0x1FAFF, 2},
                  {0x20000, 0x3FFFD, 2}};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        if (character.code >= blocks[i].first && character.code <= blocks[i].last)
            return blocks[i].width;
    return character.is_utf8 && !is_invisible(character.code) ? 1
                                                              : (uint32_t)strlen(character.shown);
}

/* Prints a part of a line, and returns the columns that it took. */
static uint32_t print_source(const Diag *diag, size_t from, size_t to)
{
    uint32_t width = 0;
    while (from < to) {
        const Character next = character_at(diag->source->text + from, to - from);
        const bool is_blank = next.code == '\t' || (next.is_utf8 && next.code == 0xA0);
        fputs(is_blank ? " " : next.shown, diag->stream);
        width += is_blank ? 1 : width_of(next);
        from += next.size;
    }
    return width;
}

static bool is_past_line(const Source *source, size_t offset)
{
    return offset >= source->size || source->text[offset] == '\n' || source->text[offset] == '\r';
}

static void print_excerpt(const Diag *diag, Span at, uint32_t line)
{
    const Source *source = diag->source;
    size_t start = source_line_start(source, at.offset);
    const bool is_cut = at.offset - start > WINDOW_LEAD;
    if (is_cut)
        start = whole_characters(source->text, at.offset - WINDOW_LEAD);
    size_t end = at.offset;
    while (end < start + WINDOW && !is_past_line(source, end))
        end++;
    end = whole_characters(source->text, end);
    const size_t word_end = at.offset + at.size < end ? at.offset + at.size : end;

    const int gutter = fprintf(diag->stream, "%5" PRIu32 " ", line);
    fputs(is_cut ? "| ..." : "| ", diag->stream);
    const uint32_t indent = (is_cut ? 3 : 0) + print_source(diag, start, at.offset);
    const uint32_t width = print_source(diag, at.offset, word_end);
    print_source(diag, word_end, end);
    fprintf(diag->stream, "%s\n%*s| %*s", is_past_line(source, end) ? "" : "...", gutter, "",
            (int)indent, "");
    paint(diag, green);
    for (uint32_t column = 0; column == 0 || column < width; column++)
        fputc(column == 0 ? '^' : '~', diag->stream);
    paint(diag, plain);
    fputc('\n', diag->stream);
}

PRINTF_LIKE(4, 0)
static void print_message(const Diag *diag, Severity severity, Place at, const char *pattern,
                          va_list arguments)
{
    char *message = vformat(pattern, arguments);
    paint(diag, bold);
    print_visibly(diag->stream, diag->source->name, strlen(diag->source->name));
    fprintf(diag->stream, ":%" PRIu32 ":%" PRIu32 ": ", at.line, at.column);
    paint(diag, severity.colour);
    fprintf(diag->stream, "%s: ", severity.label);
    paint(diag, plain);
    print_visibly(diag->stream, message, strlen(message));
    fputc('\n', diag->stream);
    free(message);
}

PRINTF_LIKE(4, 0)
static void report(Diag *diag, bool is_error, Span at, const char *pattern, va_list arguments)
{
    if (is_error && !diag->stopped && ++diag->errors > ERROR_LIMIT)
        diag->stopped = true;
    diag->was_shown = !diag->stopped;
    if (!diag->was_shown)
        return;
    diag->latest = source_locate(diag->source, diag->latest, at.offset);
    print_message(diag, is_error ? error : warning, diag->latest, pattern, arguments);
    if (at.size > 0)
        print_excerpt(diag, at, diag->latest.line);
}

void diag_error(Diag *diag, Span at, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    report(diag, true, at, pattern, arguments);
    va_end(arguments);
}

void diag_warning(Diag *diag, Warning kind, bool explains, Span at, const char *pattern, ...)
{
    diag->was_shown = false;
    if (diag->mode == WARNINGS_HIDDEN)
        return;
    if (diag->shown[kind] >= WARNING_LIMIT && !explains) {
        diag->hidden[kind]++;
        return;
    }
    diag->shown[kind]++;
    va_list arguments;
    va_start(arguments, pattern);
    report(diag, diag->mode == WARNINGS_REFUSE, at, pattern, arguments);
    va_end(arguments);
}

void diag_note(Diag *diag, const char *pattern, ...)
{
    if (!diag->was_shown)
        return;
    va_list arguments;
    va_start(arguments, pattern);
    print_message(diag, note, diag->latest, pattern, arguments);
    va_end(arguments);
}

void diag_note_at(Diag *diag, Span at, const char *pattern, ...)
{
    if (!diag->was_shown)
        return;
    const Place place = source_locate(diag->source, diag->latest, at.offset);
    va_list arguments;
    va_start(arguments, pattern);
    print_message(diag, note, place, pattern, arguments);
    va_end(arguments);
    print_excerpt(diag, at, place.line);
}

void diag_remark(const Diag *diag, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    fputs("st2c: note: ", diag->stream);
    vfprintf(diag->stream, pattern, arguments);
    fputc('\n', diag->stream);
    va_end(arguments);
}

void diag_finish(const Diag *diag)
{
    uint32_t warnings = 0;
    for (Warning kind = 0; kind < WARNING_COUNT; kind++) {
        warnings += diag->shown[kind];
        if (diag->hidden[kind] > 0)
            diag_remark(diag, "%" PRIu32 " more %s warning%s not shown", diag->hidden[kind],
                        warning_names[kind], plural(diag->hidden[kind]));
    }
    if (warnings > 0 && diag->mode == WARNINGS_REFUSE)
        diag_remark(diag, "-Werror makes each warning an error");
    if (diag->errors > ERROR_LIMIT)
        diag_remark(diag, "stopped after %d errors", ERROR_LIMIT);
}

Quote diag_quote(const Diag *diag, Span span)
{
    Quote quote;
    const char *text = diag->source->text + span.offset;
    const size_t room = sizeof quote.text - sizeof "...";
    const size_t size = span.size > room ? whole_characters(text, room) : span.size;
    snprintf(quote.text, sizeof quote.text, "%.*s%s", (int)size, text,
             size < span.size ? "..." : "");
    return quote;
}
