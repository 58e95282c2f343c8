/* The hashes that are searched for, and which of them are matched. */
#include "search/input/input.h"

enum { MAX_TARGETS = 1000000 };

static int compare_hashes(const void *left, const void *right)
{
    const uint32_t a = *(const uint32_t *)left, b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

static void drop_repeats(Targets *targets)
{
    qsort(targets->hashes, targets->count, sizeof(uint32_t), compare_hashes);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < targets->count; i++)
        if (kept == 0 || targets->hashes[i] != targets->hashes[kept - 1])
            targets->hashes[kept++] = targets->hashes[i];
    targets->count = kept;
    if (kept > MAX_TARGETS)
        fail(FAILED, "the hashes pass the limit of %d,%03d,%03d", MAX_TARGETS / 1000000,
             MAX_TARGETS / 1000 % 1000, MAX_TARGETS % 1000);
}

void targets_add(Targets *targets, uint32_t hash)
{
    if (targets->count >= 2 * MAX_TARGETS)
        drop_repeats(targets);
    if (targets->count == targets->capacity) {
        targets->capacity = 2 * targets->capacity + 16;
        targets->hashes = resize(targets->hashes, targets->capacity * sizeof(uint32_t));
    }
    targets->hashes[targets->count++] = hash;
}

void targets_settle(Targets *targets)
{
    drop_repeats(targets);
    targets->is_matched = zeroed(targets->count, sizeof(bool));
    targets->digests = zeroed(targets->count, sizeof(uint32_t));
}

uint32_t targets_find(const Targets *targets, uint32_t hash)
{
    const uint32_t *found =
        bsearch(&hash, targets->hashes, targets->count, sizeof hash, compare_hashes);
    return found ? (uint32_t)(found - targets->hashes) : targets->count;
}

void targets_match(Targets *targets, uint32_t index, uint32_t digest)
{
    if (!targets->is_matched[index]) {
        targets->is_matched[index] = true;
        targets->digests[index] = digest;
        targets->matched++;
    }
    targets->has_twin |= targets->digests[index] != digest;
}

bool targets_is_twin(const Targets *targets, uint32_t hash, uint32_t digest)
{
    const uint32_t index = targets_find(targets, hash);
    return index < targets->count && targets->is_matched[index] &&
           targets->digests[index] != digest;
}
