static bool is_hex;
//@if tuned

/* Hashes are spelt by hand into a buffer, since printf would take longer than hashing a word. */
static struct {
    size_t size;
    char text[1 << 16];
} output;
//@end

static void flush_hashes(void)
{
    //@if tuned
    fwrite(output.text, 1, output.size, stdout);
    output.size = 0;
    //@end
    if (fflush(stdout) != 0 || ferror(stdout))
        fail(FAILED, "cannot write the output", NULL, strerror(errno));
}
//@if tuned

static size_t spell_hex(char *text, uint32_t value)
{
    for (size_t i = 8; i-- > 0; value >>= 4)
        text[i] = "0123456789abcdef"[value & 15];
    return 8;
}

static size_t spell_decimal(char *text, uint32_t value)
{
    size_t size = 10;
    for (uint32_t least = 1000000000; size > 1 && value < least; least /= 10)
        size--;
    for (size_t i = size; i-- > 0; value /= 10)
        text[i] = (char)('0' + value % 10);
    return size;
}
//@end

static inline void print_hash(uint32_t hash)
{
    //@if tuned
    if (output.size + sizeof "4294967295" > sizeof output.text)
        flush_hashes();
    char *text = output.text + output.size;
    const size_t size = is_hex ? spell_hex(text, hash) : spell_decimal(text, hash);
    text[size] = '\n';
    output.size += size + 1;
    //@else
    printf(is_hex ? "%08lx\n" : "%lu\n", (unsigned long)hash);
    //@end
    input.finished++; //@if faults
    input.bytes = 0;  //@if faults
}
