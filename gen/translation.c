#include "gen/translation.h"

#include <stdlib.h>

#include "gen/simplify.h"

static void fold_batch(void *fold, const Program *log)
{
    fold_run(fold, log);
}

/* A log past the limit is optimised unless another level was asked for. It is then folded while
 * it is read, and never stored. */
bool translation_read(Translation *translation, const Options *options, Diag *diag)
{
    *translation = (Translation){.options = options,
                                 .source_name = diag->source->name,
                                 .fold.interference = options->interference};
    ReadOptions read = options->read;
    if (options->level == LEVEL_UNSET || options->level == LEVEL_OPTIMISED) {
        read.drain = fold_batch;
        read.context = &translation->fold;
        read.batch = LITERAL_WORD_LIMIT;
    }
    return program_read(&translation->program, &read, diag);
}

static void prepare_log(Translation *translation)
{
    if (translation->level == LEVEL_PLAIN)
        translation->graph = graph_of_program(&translation->program);
    if (translation->level == LEVEL_OPTIMISED) {
        fold_run(&translation->fold, &translation->program);
        graph_add(&translation->graph, node_constant(fold_answer(&translation->fold)));
    }
}

/* The optimiser runs at every level, for its proofs that divisors are not zero. */
static void prepare_round(Translation *translation)
{
    const Program *program = &translation->program;
    Graph plain = graph_of_program(program);
    Graph optimised = simplify(&plain);

    translation->can_fault = allocate(program->count, sizeof(bool));
    for (const Node *node = plain.nodes; node < plain.nodes + plain.count; node++)
        if (node->can_fault)
            translation->can_fault[node->origin - program->ops] = true;

    const bool is_optimised = translation->level == LEVEL_OPTIMISED;
    translation->graph = is_optimised ? optimised : plain;
    graph_free(is_optimised ? &plain : &optimised);
}

void translation_prepare(Translation *translation)
{
    translation->level = translation->options->level;
    if (translation->level == LEVEL_UNSET)
        translation->level =
            translation->program.words > LITERAL_WORD_LIMIT ? LEVEL_OPTIMISED : LEVEL_LITERAL;
    if (translation->program.dialect == DIALECT_LOG)
        prepare_log(translation);
    else
        prepare_round(translation);
}

void translation_free(Translation *translation)
{
    free(translation->can_fault);
    graph_free(&translation->graph);
    fold_free(&translation->fold);
    program_free(&translation->program);
}
