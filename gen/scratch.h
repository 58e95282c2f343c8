/* The one temporary file or folder that st2c may own, which it removes however it ends.
 *
 * While it owns one, a signal that would end st2c is passed to its child and put off until exit. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include <stdbool.h>
#include <sys/types.h>

/* These make "st2c-XXXXXX" in the folder, and return its path; or NULL, with errno set. */
const char *scratch_file(const char *folder, int *descriptor);
const char *scratch_folder(const char *folder);

/* The file has been renamed, so there is nothing to remove. */
void scratch_disown(void);

/* Signals go on to this process, or group if it is negative; 0 for none. */
void scratch_forward_to(pid_t target);

/* Makes st2c end by this signal when it exits, as its child did. */
void scratch_end_by(int signal_number);

void scratch_exit_if_signalled(void);

#endif
