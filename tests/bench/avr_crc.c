/* A CRC for avr.c. With -DROUND_HEADER it is round_hash() from that header. Otherwise it is a loop
 * over the bits, by hand and in the CRC's own width, which -DMAXIM, -DMODBUS or -DCCITT picks. With
 * none of those it is CRC-32C. */
#include <stddef.h>
#include <stdint.h>

#ifdef ROUND_HEADER
#include ROUND_HEADER

uint32_t crc_of(const void *data, size_t size)
{
    return round_hash(data, size);
}
#else

#if defined MAXIM
typedef uint8_t Crc;
static const Crc polynomial = 0x8c, initial = 0, final = 0;
#elif defined MODBUS
typedef uint16_t Crc;
static const Crc polynomial = 0xa001, initial = 0xffff, final = 0;
#elif defined CCITT
typedef uint16_t Crc;
static const Crc polynomial = 0x1021, initial = 0xffff, final = 0;
#else
typedef uint32_t Crc;
static const Crc polynomial = 0x82f63b78, initial = 0xffffffff, final = 0xffffffff;
#endif

uint32_t crc_of(const void *data, size_t size)
{
    const uint8_t *bytes = data;
    Crc crc = initial;
    while (size-- > 0) {
#ifdef CCITT
        crc ^= (Crc)*bytes++ << 8;
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = crc & 0x8000 ? crc << 1 ^ polynomial : crc << 1;
#else
        crc ^= *bytes++;
        for (uint8_t bit = 0; bit < 8; bit++)
            crc = crc & 1 ? crc >> 1 ^ polynomial : crc >> 1;
#endif
    }
    return crc ^ final;
}
#endif
