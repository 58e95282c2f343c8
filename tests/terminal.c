/* Usage: terminal COMMAND...
 * Runs the command with its standard error on a terminal, and prints what it wrote there. SIGINT
 * has its default action. The exit status is the command's, as a shell would give it. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        return 125;
    const int screen = open(ptsname(master), O_WRONLY | O_NOCTTY);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        dup2(screen, STDERR_FILENO);
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    close(screen);
    char block[4096];
    for (ssize_t size = 0; (size = read(master, block, sizeof block)) > 0;)
        fwrite(block, 1, (size_t)size, stdout);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
