/* The xor of what each byte of the hash gives in its own table. */
static inline uint32_t $name_look_up(const uint32_t tables[4][256], uint32_t hash)
{
    return tables[0][hash & 0xffu] ^ tables[1][hash >> 8 & 0xffu] ^ tables[2][hash >> 16 & 0xffu] ^
           tables[3][hash >> 24];
}

/* Slices. The round is linear over xor, so the hash after 16 bytes is the xor of what the hash and
 * each of them would give alone. The bytes' sum joins the hash only on the next turn, or compilers
 * would reorder the xors so that all of them wait for the hash. */
static ST2C_NOINLINE uint32_t $name_slices(uint32_t hash, const uint8_t *bytes, size_t size)
{
    static const uint32_t of_hash[4][256] = {
        //@write slice_tables
    };
    static const uint32_t of[16][256] = {
        //@write byte_tables
    };
    uint32_t sum = 0;
    for (; size >= 16; size -= 16, bytes += 16) {
        hash = $name_look_up(of_hash, hash ^ sum);
        sum = of[0][bytes[0]] ^ of[1][bytes[1]] ^ of[2][bytes[2]] ^ of[3][bytes[3]] ^
              of[4][bytes[4]] ^ of[5][bytes[5]] ^ of[6][bytes[6]] ^ of[7][bytes[7]] ^
              of[8][bytes[8]] ^ of[9][bytes[9]] ^ of[10][bytes[10]] ^ of[11][bytes[11]] ^
              of[12][bytes[12]] ^ of[13][bytes[13]] ^ of[14][bytes[14]] ^ of[15][bytes[15]] ^
              $slice;
    }
    hash ^= sum;
    for (size_t i = 0; i < size; i++)
        hash = $name_step(hash, bytes[i]);
    return hash;
}
