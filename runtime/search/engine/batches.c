/* Fills the round's vector loop: with many hashes and one text, or one hash and many texts. */
#include "search/engine/engine.h"

void batch_prepare(Hasher *hasher, const Round *round)
{
    hasher->round = round;
    for (int byte = 0; byte < 256; byte++)
        memset(hasher->repeated[byte], byte, BATCH);
}

static void follow_with_bytes(const Round *round, uint32_t *hashes, uint32_t count,
                              const uint8_t *letters, const uint32_t *choices)
{
    uint8_t bytes[BATCH] = {0};
    uint32_t before[BATCH];
    for (uint32_t i = 0; i < count; i++)
        bytes[i] = letters[choices[i]];
    round->loops.step(hashes, memcpy(before, hashes, sizeof before), bytes);
}

/* A long choice would keep the others waiting, so it is hashed by itself. */
static void follow_with_texts(const Round *round, uint32_t *hashes, uint32_t count,
                              const Position *position, const uint32_t *choices)
{
    enum { LONG_CHOICE = 32 };
    uint8_t bytes[LONG_CHOICE][BATCH]; /* the choices, as columns */
    uint32_t after[LONG_CHOICE + 1][BATCH], sizes[BATCH], longest = 0;
    memset(bytes, 0,
           (position->longest < LONG_CHOICE ? position->longest : LONG_CHOICE) * sizeof bytes[0]);
    memcpy(after[0], hashes, sizeof after[0]);
    for (uint32_t i = 0; i < count; i++) {
        const Piece choice = choice_of(position, choices[i]);
        sizes[i] = choice.size > LONG_CHOICE ? 0 : (uint32_t)choice.size;
        longest = sizes[i] > longest ? sizes[i] : longest;
        if (choice.size > LONG_CHOICE)
            feed_piece(round, &after[0][i], choice);
        for (uint32_t byte = 0; byte < sizes[i]; byte++)
            bytes[byte][i] = choice.bytes[byte];
    }
    for (uint32_t byte = 0; byte < longest; byte++)
        round->loops.step(after[byte + 1], after[byte], bytes[byte]);
    for (uint32_t i = 0; i < count; i++)
        hashes[i] = after[sizes[i]][i];
}

void batch_follow(const Round *round, uint32_t *hashes, uint32_t count, const Position *position,
                  const uint32_t *choices)
{
    if (position_has_bytes(position))
        follow_with_bytes(round, hashes, count, choice_of(position, 0).bytes, choices);
    else
        follow_with_texts(round, hashes, count, position, choices);
}

void batch_spread(const Round *round, uint32_t *to, uint32_t hash, const Position *position,
                  uint32_t first, uint32_t count)
{
    for (uint32_t done = 0; done < count; done += BATCH) {
        uint32_t choices[BATCH];
        for (uint32_t i = 0; i < BATCH; i++) {
            to[done + i] = hash;
            choices[i] = first + done + i;
        }
        batch_follow(round, to + done, count - done < BATCH ? count - done : BATCH, position,
                     choices);
    }
}

/* The vectors hold whichever fills them better: the hashes or the choices. */
void batch_extend(Hasher *hasher, uint32_t *to, const uint32_t *from, uint32_t count,
                  const Position *position)
{
    const size_t choices = position->count;
    if (count < BATCH / 4 && count < choices) {
        for (size_t i = 0; i < count; i++)
            batch_spread(hasher->round, to + i * choices, from[i], position, 0, position->count);
        return;
    }
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t size = count - first < BATCH ? count - first : BATCH;
        for (uint32_t choice = 0; choice < choices; choice++) {
            const uint32_t *hashes = batch_feed(hasher, from + first, choice_of(position, choice));
            for (size_t i = 0; i < size; i++)
                to[(first + i) * choices + choice] = hashes[i];
        }
    }
}
