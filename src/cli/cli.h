/* Doing what the command line asks. A program's main is:
 *
 *     fill in a Program;
 *     request_init(&request);
 *     if (arguments_parse(&request, &program, line, &message) != STATUS_OK) {
 *         return cli_refuse(&program, &message);
 *     }
 *     return cli_run(&program, &request);
 */
#ifndef TLIFE_CLI_CLI_H
#define TLIFE_CLI_CLI_H

#include "cli/request.h"

typedef enum ExitStatus { EXIT_DONE, EXIT_FAILED, EXIT_USAGE } ExitStatus;

/* Prints a message about wrong usage, and returns EXIT_USAGE. */
ExitStatus cli_refuse(Program *program, const Message *message);

/* Prints the message of any other failure, and returns EXIT_FAILED. */
ExitStatus cli_fail(Program *program, Status status, Message *message);

/* Prints its own warnings and errors. With --memory it sets the limit of the store's memory. */
ExitStatus cli_run(Program *program, const Request *request);

/* For the program's `play`. Returns the player's outcome, and prints the report of --exit-at.
 * `elapsed` is the time since the player was opened. It sets `setup->loaded` to NULL, which is how
 * `play` says that a player took that over. */
Status cli_played(Program *program, PlayerSetup *setup, Player *player, Milliseconds elapsed,
                  Message *message);

#endif
