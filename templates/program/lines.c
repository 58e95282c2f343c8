static uint8_t buffer[1 << 17];

/* Reads on after the buffer's first `size` bytes, and returns how many it then holds. */
static size_t read_more(FILE *file, size_t size)
{
    //@if tuned
    flush_hashes();
    if (file != stdin || !isatty(0))
        return size + fread(buffer + size, 1, sizeof buffer - size, file);
    //@else
    if (ferror(stdout))
        flush_hashes();
    //@end
    /* Reading stops at a line end, so that a line that is typed is answered at once. */
    while (size < sizeof buffer) {
        const int byte = getc(file);
        if (byte == EOF)
            break;
        buffer[size++] = (uint8_t)byte;
        if (byte == '\n')
            break;
    }
    return size;
}

/* A line may be longer than the buffer, so `hash` is that of the current line so far. */
static void hash_lines(FILE *file, uint32_t initial)
{
    uint32_t hash = initial;
    size_t size = read_more(file, 0);
    size_t start = mark_size(buffer, size);
    warn_of_utf16(stderr, buffer, size);
    while (!ferror(file)) {
        const uint8_t *line = buffer + start;
        const uint8_t *end = memchr(line, '\n', size - start);
        if (end) {
            const bool has_cr = end > line && end[-1] == '\r';
            print_hash(hash_feed(hash, line, (size_t)(end - line) - has_cr));
            hash = initial;
            start = (size_t)(end - buffer) + 1;
        } else if (feof(file)) {
            if (start < size)
                print_hash(hash_feed(hash, line, size - start));
            return;
        } else {
            /* The last byte is held back, since it may be the CR of a CRLF. */
            const size_t held = start < size ? 1 : 0;
            hash = hash_feed(hash, line, size - start - held);
            memmove(buffer, buffer + size - held, held);
            size = read_more(file, held);
            start = 0;
        }
    }
}
