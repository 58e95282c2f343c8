/* Prints the matches. */
#include "search.h"

#include <errno.h>

/* A pipe takes a write of up to 4 KiB whole, and a stream's buffer holds as much. */
enum { FLUSH_AFTER = 2048 };

Printer printer_open(FILE *stream, const Query *query)
{
    return (Printer){.stream = stream, .query = query};
}

static void put(Printer *printer, Piece text)
{
    printer->waiting += fwrite(text.bytes, 1, text.size, printer->stream);
}

static void put_hash(Printer *printer, uint32_t hash)
{
    hashes_print(printer->stream, printer->query, hash);
    printer->waiting += sizeof "4294967295";
}

static void end_line(Printer *printer)
{
    put(printer, piece_of("\n"));
    if (printer->waiting > FLUSH_AFTER)
        printer_flush(printer);
}

void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices)
{
    signals_hold();
    if (query_has_many_hashes(printer->query)) {
        put_hash(printer, hash);
        put(printer, piece_of(":"));
    }
    for (uint32_t i = 0; i < row->count; i++)
        put(printer, choice_of(row->positions[i], choices->at[i]));
    end_line(printer);
}

void printer_flush(Printer *printer)
{
    if (fflush(printer->stream) != 0 || ferror(printer->stream)) {
        print_error(stderr, "cannot write the output", NULL, strerror(errno));
        exit(FAILED);
    }
    printer->waiting = 0;
    signals_release();
}
