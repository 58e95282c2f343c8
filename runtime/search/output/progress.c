/* The progress line. */
#include "search/output/output.h"

Progress progress_start(FILE *stream, const Query *query, uint32_t row, double total, double now)
{
    return (Progress){stream, query, row, total, .started = now, .updated = now};
}

/* In the largest unit of which there are at least two. */
static void print_duration(FILE *stream, double seconds)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    size_t unit = 0;
    while (units[unit].seconds > 1 && seconds < 2 * units[unit].seconds)
        unit++;
    fprintf(stream, "%.3g %s", seconds / units[unit].seconds, units[unit].name);
}

void progress_show(Progress *progress, double done, uint32_t matched, double now)
{
    const Query *query = progress->query;
    FILE *stream = progress->stream;
    if (now < progress->updated + 0.25)
        return;
    progress->updated = now;
    progress->is_shown = true;

    const double rate = (done + 1) / (now - progress->started);
    fputc('\r', stream);
    if (query->mask_count == 0)
        fprintf(stream, "length %lu: ", (unsigned long)query->min_length + progress->row);
    else if (query->mask_count > 1)
        fprintf(stream, "mask %lu: ", (unsigned long)progress->row + 1);
    fprintf(stream, "%.3g candidates/s, ", rate);
    print_duration(stream, (progress->total - done) / rate);
    fputs(query->mask_count == 0 ? " left at this length" : " left", stream);
    if (query_has_many_hashes(query))
        fprintf(stream, "; %lu matched", (unsigned long)matched);
    fputs("\033[K", stream);
}

void progress_hide(Progress *progress)
{
    if (progress->is_shown)
        fputs(CLEAR_LINE, progress->stream);
    progress->is_shown = false;
}
