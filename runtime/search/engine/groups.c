/* Meeting in the middle for more hashes than one table holds.
 *
 * The hashes are then searched for in groups, one after another. Their matches are held back until
 * the last group is done, and then printed in order. So that a long search still prints as it goes,
 * and holds little, the row is cut into sections, each of which is searched like a row by itself.
 */
#include "search/engine/engine.h"

/* Stems. Looking them up takes long beside filling a table, but only seconds. */
enum { SECTION_SIZE = 1 << 28 };

static Meeting choose_meeting(const Run *run, const Row *row, const Wanted *wanted, bool may_group)
{
    return run->round->undo ? table_choose_meeting(row, wanted->count, MAX_ENTRIES, may_group)
                            : (Meeting){row->count, 1};
}

/* These two return the candidates up to where they stopped. */

static double search_at_once(Run *run, const Row *row, const Wanted *wanted)
{
    Choices last;
    const uint32_t ending = choose_meeting(run, row, wanted, false).ending;
    const bool is_all_found = passes_search(run, row, ending, *wanted, &last) == STOP_ALL_FOUND;
    return is_all_found ? lesser(row_rank(row, &last) + 1, row_total(row)) : row_total(row);
}

/* If the matches are too many to hold, they are dropped, and found again with a single table. */
static double search_in_groups(Run *run, const Row *row, const Wanted *wanted, Meeting meeting)
{
    const double before = run->progress.done;
    double tried = 0;
    Stop stop = STOP_AT_END;
    printer_hold(&run->printer);
    run->progress.weight = 1.0 / meeting.groups;
    for (uint32_t i = 0, done = 0; i < meeting.groups && stop != STOP_TOO_MANY; i++) {
        const Wanted group = {wanted->indices + done,
                              .count = (wanted->count - done) / (meeting.groups - i)};
        Choices last;
        stop = passes_search(run, row, meeting.ending, group, &last);
        tried = greater(tried, stop == STOP_ALL_FOUND ? row_rank(row, &last) + 1 : row_total(row));
        run->progress.done += row_total(row) / meeting.groups;
        done += group.count;
    }
    progress_hide(&run->progress);
    run->progress.done = before;
    run->progress.weight = 1;
    printer_release(&run->printer, row, run->round, stop != STOP_TOO_MANY);
    return stop != STOP_TOO_MANY ? tried : search_at_once(run, row, wanted);
}

/* The row with only the choices of one job. `slices` takes the positions that are narrowed. */
static Row section_of(const Row *row, const Job *job, uint32_t shared, Position *slices)
{
    Row section = *row;
    for (uint32_t at = 0; at <= shared; at++) {
        slices[at] = *row->positions[at];
        slices[at].starts += job->first.at[at];
        slices[at].count = at < shared ? 1 : job->range;
        section.positions[at] = &slices[at];
    }
    return section;
}

/* In a section, a good hash gives at most half of the matches that can be held. */
static Partition cut_into_sections(const Row *row, uint32_t ending, uint32_t hashes)
{
    const double matches_per_stem = hashes * row_combinations(row, ending, row->count) / 0x1p32;
    const double stems = lesser(SECTION_SIZE, MAX_HELD / 2.0 / matches_per_stem + 1);
    return partition_by_stems(row, ending, ending, (uint32_t)stems);
}

double groups_search(Run *run, const Row *row, Wanted *wanted)
{
    const Meeting whole = choose_meeting(run, row, wanted, true);
    if (whole.groups == 1)
        return search_at_once(run, row, wanted);
    const Task task = {run->round, run->query, row, NULL,
                       cut_into_sections(row, whole.ending, wanted->count)};
    Queue queue = jobs_from(&task, &(Choices){{0}});
    double tried = 0;
    for (Job job; wanted->count > 0 && jobs_take(&queue, &task, &job);) {
        Position slices[MAX_POSITIONS];
        const Row section = section_of(row, &job, task.partition.shared, slices);
        const Meeting meeting = choose_meeting(run, &section, wanted, true);
        run->progress.done = tried;
        tried += meeting.groups == 1 ? search_at_once(run, &section, wanted)
                                     : search_in_groups(run, &section, wanted, meeting);
        if (!run->query->wants_all)
            wanted_drop_matched(wanted, run->targets);
    }
    return tried;
}
