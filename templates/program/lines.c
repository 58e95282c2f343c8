/* --lines finds the lines in the blocks that it reads, and copies none: a line may be of any
 * length. */

static size_t mark_size(size_t size)
{
    if (size >= 2 && (memcmp(block, "\xFF\xFE", 2) == 0 || memcmp(block, "\xFE\xFF", 2) == 0))
        fputs("warning: this list seems to be UTF-16; save it as UTF-8\n", stderr);
    return size >= 3 && memcmp(block, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

static void hash_lines(FILE *file, const char *path, uint32_t initial)
{
    //@if faults
    input.kind = "line";
    //@end
    uint32_t hash = initial;
    size_t size = read_block(file, path, 0);
    for (const uint8_t *line = block + mark_size(size);; line = block) {
        const uint8_t *end = block + size, *stop = NULL;
        while ((stop = memchr(line, '\n', (size_t)(end - line))) != NULL) {
            const size_t length = (size_t)(stop - line) - (stop > line && stop[-1] == '\r');
            finish_input(hash_feed(hash, line, length));
            hash = initial;
            line = stop + 1;
        }
        const size_t rest = (size_t)(end - line), held = rest > 0;
        if (size < sizeof block) {
            if (rest > 0)
                finish_input(hash_feed(hash, line, rest));
            return;
        }
        /* An open line's last byte waits for the next block: it may be the CR of a CRLF. */
        hash = hash_feed(hash, line, rest - held);
        block[0] = end[-1];
        size = read_block(file, path, held);
    }
}
