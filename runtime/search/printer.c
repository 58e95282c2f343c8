/* Prints the matches. */
#include "search.h"

#include <errno.h>

Printer printer_open(FILE *stream, const Query *query)
{
    return (Printer){.stream = stream, .query = query};
}

void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices)
{
    if (query_has_many_hashes(printer->query)) {
        hashes_print(printer->stream, printer->query, hash);
        fputc(':', printer->stream);
    }
    for (uint32_t i = 0; i < row->count; i++) {
        const Piece piece = choice_of(row->positions[i], choices->at[i]);
        fwrite(piece.bytes, 1, piece.size, printer->stream);
    }
    fputc('\n', printer->stream);
}

void printer_flush(Printer *printer)
{
    if (fflush(printer->stream) != 0 || ferror(printer->stream)) {
        print_error(stderr, "cannot write the output", NULL, strerror(errno));
        exit(FAILED);
    }
}
