/* For an ATmega328P in simavr: prints crc_of() of 123456789, and its cycles for 100 more bytes. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>
#include <stdio.h>

uint32_t crc_of(const void *data, size_t size);

static uint8_t bytes[101];

/* Timer 1 counts the clock. */
static uint16_t cycles_for(size_t size)
{
    TCNT1 = 0;
    crc_of(bytes, size);
    return TCNT1;
}

int main(void)
{
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)(i * 167);
    TCCR1B = 1 << CS10;
    char line[32];
    snprintf(line, sizeof line, "result %lx %u\n", (unsigned long)crc_of("123456789", 9),
             cycles_for(101) - cycles_for(1));

    UCSR0B = 1 << TXEN0;
    for (const char *next = line; *next; next++) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = (uint8_t)*next;
    }
    cli();
    sleep_mode();
    return 0;
}
