/* Hashes are spelt by hand into a buffer, since printf would take longer than hashing a word. */

static struct {
    size_t size;
    char text[1 << 16];
} output;

static void flush_hashes(void)
{
    fwrite(output.text, 1, output.size, stdout);
    put_and_flush("");
    output.size = 0;
}

static size_t spell_hex(char *text, uint32_t value)
{
    for (size_t i = 8; i-- > 0; value >>= 4)
        text[i] = "0123456789abcdef"[value & 15];
    return 8;
}

/* Spells all ten digits, two at a time, and copies from the first that counts. */
static size_t spell_decimal(char *text, uint32_t value)
{
    static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                                "25262728293031323334353637383940414243444546474849"
                                "50515253545556575859606162636465666768697071727374"
                                "75767778798081828384858687888990919293949596979899";
    const size_t top = value / 100000000, high = value / 10000 % 10000, low = value % 10000;
    char digits[20] = {0};
    memcpy(digits, &pairs[2 * top], 2);
    memcpy(digits + 2, &pairs[2 * (high / 100)], 2);
    memcpy(digits + 4, &pairs[2 * (high % 100)], 2);
    memcpy(digits + 6, &pairs[2 * (low / 100)], 2);
    memcpy(digits + 8, &pairs[2 * (low % 100)], 2);
    size_t zeros = top < 10;
    while (top == 0 && zeros < 9 && digits[zeros] == '0')
        zeros++;
    memcpy(text, digits + zeros, 10);
    return 10 - zeros;
}

static inline void buffer_hash(uint32_t hash)
{
    if (output.size > sizeof output.text - 16)
        flush_hashes();
    char *text = output.text + output.size;
    const size_t size = is_hex ? spell_hex(text, hash) : spell_decimal(text, hash);
    text[size] = '\n';
    output.size += size + 1;
}
