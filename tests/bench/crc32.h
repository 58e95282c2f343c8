/* CRC-32 with one table, as a C programmer would write it. */
#include <stdint.h>

static uint32_t crc_table[256];

static inline void crc_prepare(void)
{
    for (uint32_t i = 0; i < 256; i++) {
        crc_table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            crc_table[i] = crc_table[i] >> 1 ^ (crc_table[i] & 1) * 0xEDB88320u;
    }
}

static inline uint32_t crc_step(uint32_t hash, uint8_t byte)
{
    return hash >> 8 ^ crc_table[(hash ^ byte) & 0xFF];
}
