/* What comes along when a program is copied from a page or an editor: HTML, prose and line numbers.
 * Each would be a mistake on many lines, so the first mistake asks here, and one error names it. */
#include <ctype.h>
#include <stdlib.h>

#include "grammar/reader.h"

enum {
    LINES_AFTER = 1000, /* the mistake, that are surveyed */
    PROSE_WORDS = 3,    /* unknown ones, if they are also most of a line */
};

typedef struct {
    uint32_t lines, prose_lines;
    Span start, html, prose; /* the first of each; empty if there is none */
    bool is_numbered;        /* each line starts with the next number */
    bool in_margin;          /* the mistake is one of the first two words of its line */
} Survey;

static void survey_line(Survey *survey, const Outline *line, Span mistake)
{
    if (survey->lines++ == 0)
        survey->start = line->start[0];
    if (survey->html.size == 0)
        survey->html = line->html;
    if (line->prose >= PROSE_WORDS && 2 * line->prose > line->tokens && survey->prose_lines++ == 0)
        survey->prose = line->start[0];
    for (size_t i = 0; i < COUNT_OF(line->start); i++)
        survey->in_margin |= line->start[i].size > 0 && line->start[i].offset == mistake.offset;
}

static Survey take_survey(const Source *source, Span mistake)
{
    Survey survey = {.is_numbered = true};
    unsigned long latest = 0;
    uint32_t after = 0;
    Scanner scanner;
    scanner_open(&scanner, source, DIALECT_LANES);
    for (Outline line; after < LINES_AFTER && outline_next(&scanner, &line);) {
        const char *text = source->text + line.start[0].offset;
        const unsigned long number = strtoul(text, NULL, 10);
        if (!isdigit((unsigned char)*text) || (survey.lines > 0 && number != latest + 1))
            survey.is_numbered = false;
        latest = number;
        after += line.start[0].offset > mistake.offset;
        survey_line(&survey, &line, mistake);
    }
    scanner_close(&scanner);
    survey.is_numbered = survey.is_numbered && (survey.lines > 1 || latest == 1);
    return survey;
}

/* On a page of prose, the mistakes above the first sentence are its headings. */
static bool report_page(const Reader *reader, const Survey *survey)
{
    Diag *diag = reader->diag;
    if (survey->html.size > 0 &&
        (survey->prose_lines == 0 || survey->html.offset <= survey->prose.offset ||
         diag->source->text[survey->start.offset] == '<')) {
        diag_error(diag, survey->html, "this looks like HTML, not a program");
        diag_note(diag, "copy the program as the browser shows it, not from the page's source");
    } else if (survey->prose_lines > 0) {
        const bool is_page = survey->prose_lines > 1 && reader->program.count == 0;
        diag_error(diag, is_page && reader->word_count == 0 ? survey->start : survey->prose,
                   "this looks like prose, not a program");
        diag_note(diag, "keep only the program; to keep a remark, start it with '#'");
    }
    return survey->html.size > 0 || survey->prose_lines > 0;
}

bool paste_explains(Reader *reader, Span mistake)
{
    if (reader->is_surveyed)
        return false;
    reader->is_surveyed = true;
    Diag *diag = reader->diag;
    const Survey survey = take_survey(diag->source, mistake);
    if (survey.is_numbered && survey.in_margin) {
        diag_error(diag, survey.start, "the lines seem to start with line numbers");
        diag_note(diag, "copy the program without them");
    } else if (!report_page(reader, &survey)) {
        return false;
    }
    diag->stopped = true;
    return true;
}

bool paste_ask_about_numbers(Diag *diag)
{
    const Survey survey = diag->was_shown ? take_survey(diag->source, (Span){0}) : (Survey){0};
    if (survey.is_numbered)
        diag_note(diag, "do the lines start with line numbers? Each would be read as a value");
    return survey.is_numbered && survey.lines > 1;
}
