/* --run: compiles the generated C in a private folder, and runs it. No shell is involved. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "gen/command/command.h"
#include "gen/emit/template.h"

extern char **environ;

#define BLANKS " \t\n"

static const char *setting(const char *variable, const char *otherwise)
{
    const char *value = getenv(variable);
    return value && value[strspn(value, BLANKS)] ? value : otherwise;
}

/* Signals go to `target` meanwhile. Returns the status as waitpid gives it. */
static int wait_for(pid_t child, pid_t target)
{
    int status = 0;
    scratch_forward_to(target);
    if (waitpid(child, &status, 0) < 0)
        fail(STATUS_FAILED, "cannot wait for a child process: %s", strerror(errno));
    scratch_forward_to(0);
    return status;
}

/* The compiler gets neither the program's input nor its output. It leads a group of its own, so
 * that a signal reaches its helpers too. To a terminal that group is in the background, where
 * SIGTTOU may stop it at its first write. */
static pid_t start_compiler(char *const *words, bool is_silent)
{
    posix_spawn_file_actions_t streams;
    posix_spawnattr_t group;
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    if (is_silent)
        posix_spawn_file_actions_addopen(&streams, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&streams, STDERR_FILENO, STDOUT_FILENO);
    posix_spawnattr_init(&group);
    posix_spawnattr_setflags(&group, POSIX_SPAWN_SETPGROUP);

    pid_t child = 0;
    void (*const on_write)(int) = signal(SIGTTOU, SIG_IGN);
    const int error = posix_spawnp(&child, words[0], &streams, &group, words, environ);
    signal(SIGTTOU, on_write);
    posix_spawnattr_destroy(&group);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0)
        fail(STATUS_FAILED, "cannot start the C compiler '%s': %s; set CC to one", words[0],
             strerror(error));
    return child;
}

/* Returns the status as waitpid gives it. With a library to link, the compiler is silent. */
static int try_compiler(const char *command, char *source, char *program, char *library)
{
    char *text = format("%s %s -o", command, library ? "-DST2C_LINKED" : "");
    char **words = allocate(strlen(text) + 4, sizeof(char *));
    size_t count = 0;
    for (char *word = strtok(text, BLANKS); word; word = strtok(NULL, BLANKS))
        words[count++] = word;
    words[count++] = program;
    words[count++] = source;
    words[count] = library;

    const pid_t child = start_compiler(words, library != NULL);
    const int status = wait_for(child, -child);
    free(words);
    free(text);
    scratch_exit_if_signalled();
    return status;
}

/* st2c carries the search library as an object. Linking it may fail even under the name of the
 * compiler that made it, since PATH decides what that name means. */
static bool link_search(const char *command, const char *folder, char *source, char *program)
{
    const Template *object = template_find("st2c_search.o");
    char *library = format("%s/%s", folder, object->name);
    Text bytes = {0};
    text_add(&bytes, (const char *)object->text, object->size);
    output_write_in_place(library, &bytes);
    text_free(&bytes);
    const int status = try_compiler(command, source, program, library);
    free(library);
    return status == 0;
}

static void compile(const Plan *plan, const char *folder, char *source, char *program)
{
    const char *compiler = setting("CC", "cc");
    const char *maker = (const char *)template_find("st2c_search.by")->text;
    const bool is_search = plan->request->kind == KIND_SEARCH;
    char *command = format("%s %s", compiler,
                           is_search                 ? ST2C_SEARCH_FLAGS
                           : plan->request->is_tuned ? "-O2"
                                                     : "");
    int status = 0; /* not const: Apple's macros take its address */
    if (!is_search || strcmp(compiler, maker) != 0 ||
        !link_search(command, folder, source, program))
        status = try_compiler(command, source, program, NULL);
    free(command);
    if (WIFSIGNALED(status))
        fail(STATUS_FAILED, "the C compiler '%s' was stopped: %s", compiler,
             strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) != 0)
        fail(STATUS_FAILED, "the C compiler '%s' failed with status %d", compiler,
             WEXITSTATUS(status));
    if (access(program, F_OK) != 0)
        fail(STATUS_FAILED, "the C compiler '%s' made no program", compiler);
}

/* FILE stands first among the arguments, and serves as the program's name. A standard input that
 * is used up is closed, or else /dev/stdin would pass for empty data. */
static int execute(const Options *options, const char *program, const char *parent)
{
    char name[] = "st2c";
    char *const alone[] = {name, NULL};
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    if (options->spends_stdin)
        posix_spawn_file_actions_addclose(&streams, STDIN_FILENO);
    pid_t child = 0;
    const int error = posix_spawn(&child, program, &streams, NULL,
                                  options->arguments[0] ? options->arguments : alone, environ);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0)
        fail(STATUS_FAILED, "cannot run a program in %s: %s; set TMPDIR to a folder that allows it",
             parent, strerror(error));
    int status = wait_for(child, child);
    if (WIFSIGNALED(status))
        scratch_end_by(WTERMSIG(status));
    return WIFSIGNALED(status) ? STATUS_FAILED : WEXITSTATUS(status);
}

int run(const Options *options, const Plan *plan, const Text *text)
{
    const char *setting_value = setting("TMPDIR", "/tmp");
    char *parent = format("%s%s", setting_value[0] == '/' ? "" : "./", setting_value);
    const char *folder = scratch_folder(parent);
    if (!folder)
        fail(STATUS_FAILED, "cannot make a folder in %s: %s; set TMPDIR to another", parent,
             strerror(errno));
    setenv("TMPDIR", folder, 1); /* so the compiler's own temporary files go with it */
    signal(SIGCHLD, SIG_DFL);    /* if it were ignored, waitpid would find no status */

    char *source = format("%s/program.c", folder), *program = format("%s/program", folder);
    output_write_in_place(source, text);
    compile(plan, folder, source, program);
    const int status = execute(options, program, parent);
    free(program);
    free(source);
    free(parent);
    return status;
}
